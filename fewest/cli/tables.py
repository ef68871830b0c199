"""`fewest tables`."""

from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

import click

from solvers.folders import data_folder
from solvers.puzzles import all_kinds
from solvers.search.budget import Budget


@click.command()
@click.option("--large", is_flag=True, help="Also build the large tables, for the fastest proofs.")
def tables(large: bool) -> None:
    """Build the pattern tables ahead of need."""
    for build in dict.fromkeys(kind.warming.build_tables for kind in all_kinds()):
        if build is None:
            continue
        budget = Budget(float("inf"))
        bar: Any = click.progressbar(length=100, show_eta=False, item_show_func=lambda item: item)
        with ThreadPoolExecutor(1) as worker, bar:
            job = worker.submit(build, large, budget)
            try:
                while wait([job], 0.2).not_done:
                    bar.finished = False
                    bar.update(round(99 * (budget.fraction or 0)) - bar.pos, budget.activity)
            finally:
                budget.cancel()
            try:
                job.result()
            except OSError as error:
                raise click.ClickException(f"cannot write the tables: {error}") from None
            bar.update(100 - bar.pos)
    click.echo(f"The tables are ready in {data_folder()}")
