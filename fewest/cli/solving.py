"""`fewest solve` and `fewest judge`."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import BinaryIO

import click

from solvers import limits
from solvers.detecting import likeliest
from solvers.errors import InputError, OutOfBudget, PuzzleError, TooLarge, quote
from solvers.judging.problems import JudgeProblem, all_problems, find_problem
from solvers.play.answers import answer_object, assumed, headline, link_fields
from solvers.puzzle import AnyPuzzle
from solvers.puzzles import NAMES, all_kinds, get_kind
from solvers.reading import is_picture
from solvers.search.budget import Budget
from solvers.search.solution import Solution
from solvers.solving import solve as solve_puzzle
from solvers.text.notes import Notes
from solvers.text.tidy import decode
from solvers.words import phrase

BAD_INPUT, GAVE_UP = 2, 3
AUTO = "auto"


@contextmanager
def exit_statuses() -> Iterator[None]:
    try:
        yield
    except (PuzzleError, OutOfBudget) as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(_status_of(error))


def _status_of(error: Exception) -> int:
    return BAD_INPUT if isinstance(error, PuzzleError) else GAVE_UP


@click.command()
@click.argument("name", metavar="KIND", type=click.Choice([*NAMES, AUTO], case_sensitive=False))
@click.argument("file", type=click.File("rb"), default="-")
@click.option("--json", "as_json", is_flag=True, help="Print the API's object.")
@click.option("--option", "options", multiple=True, metavar="NAME=VALUE", help="May be repeated.")
@click.option("--algorithm", help="A plain search, such as bfs or astar.")
@click.option(
    "--seconds", type=click.FloatRange(0.001), default=limits.DEFAULT_SECONDS, show_default=True
)
def solve(
    name: str,
    file: BinaryIO,
    as_json: bool,
    options: tuple[str, ...],
    algorithm: str | None,
    seconds: float,
) -> None:
    """Print the shortest solution of each puzzle in FILE, or on standard input.

    KIND may be `auto`, which finds it from the puzzle.
    """
    chosen = Notes()

    def answer(data: bytes, **named: object) -> int:
        named |= {"kind": kind.name} if name == AUTO else {}
        puzzle, _ = kind.read_file(data, given, notes := Notes([*chosen.guesses]))
        budget = Budget(seconds)
        solution = solve_puzzle(puzzle, budget, algorithm=algorithm)
        if as_json:
            fields = answer_object(puzzle, solution, budget) | {"assumed": assumed(notes)}
            click.echo(json.dumps({**named, **fields, **link_fields(kind, puzzle)}))
        else:
            _print_guesses(notes)
            click.echo("\n".join(_steps(puzzle, solution)))
        return GAVE_UP if solution.status == "gave_up" else 0

    with exit_statuses():
        data, given = _read(file), dict(map(_option, options))
        source = data if is_picture(data) else decode(data)
        kind = likeliest(source, given, chosen) if name == AUTO else get_kind(name)
        if isinstance(source, bytes) or not (collection := kind.collection(source, given)):
            sys.exit(answer(data))
    statuses = set()
    for number, (text, title) in enumerate(collection.levels, 1):
        if not as_json:
            click.echo(f"== Puzzle {number}{title and ': '}{title}")
        try:
            statuses.add(answer(text.encode(), number=number, title=title))
        except (PuzzleError, OutOfBudget) as error:
            click.echo(f"Error in puzzle {number}: {error}", err=True)
            statuses.add(_status_of(error))
    sys.exit(min(statuses - {0}, default=0))


def _steps(puzzle: AnyPuzzle, solution: Solution) -> Iterator[str]:
    yield from filter(None, [headline(solution), solution.reason])
    steps = zip(puzzle.replay(solution.moves), solution.moves, strict=False)
    for number, (state, move) in enumerate(steps, 1):
        yield f"{number}. {puzzle.describe(state, move)} ({move})"


@click.command()
@click.argument("name")
@click.argument("file", type=click.File("rb"), default="-")
def judge(name: str, file: BinaryIO) -> None:
    """Print what the judge of problem NAME, such as leetcode-752, expects for an input."""
    kinds = {judge: kind for kind in all_kinds() for judge in kind.judges}
    if (kind := kinds.get(name.lower())) is None:
        raise _no_such_problem(kinds)
    with exit_statuses():
        output = kind.judge(name.lower(), decode(_read(file)), notes := Notes())
    _print_guesses(notes)
    click.echo(output)


def _print_guesses(notes: Notes) -> None:
    for guess in assumed(notes):
        click.echo(f"Assumed: {guess}", err=True)


def problem_named(name: str) -> JudgeProblem:
    if (problem := find_problem(name)) is None:
        raise _no_such_problem(one.name for one in all_problems())
    return problem


def _no_such_problem(names: Iterable[str]) -> click.BadParameter:
    return click.BadParameter(f"choose from {', '.join(sorted(names))}.", param_hint="NAME")


def _read(file: BinaryIO) -> bytes:
    data = file.read(limits.REQUEST_BYTES + 1)
    if len(data) > limits.REQUEST_BYTES:
        raise TooLarge(
            phrase("the file is over {most} MB.", most=limits.REQUEST_BYTES // limits.MEGABYTE)
        )
    return data


def _option(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise InputError(phrase("write the option {text} as NAME=VALUE.", text=quote(text)))
    return name.strip(), value
