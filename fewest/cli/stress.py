"""`fewest stress`."""

import json
import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

import click

from fewest.cli import compiling, programs
from fewest.cli.solving import exit_statuses, problem_named
from solvers.judging.problems import JudgeProblem
from solvers.judging.stress import Finding, Program, Report, Stress
from solvers.play.answers import link_fields

FAILED = 1
_SHOWN_CHARACTERS = 2000


@click.command()
@click.argument("name")
@click.argument("program", metavar="(FILE | -- COMMAND...)", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print the result as an object.")
@click.option("--seconds", type=click.FloatRange(0.01, 600), help="The limit for each input.")
@click.option("--seed", default=0, show_default=True, help="Another seed gives other inputs.")
def stress(
    name: str, program: tuple[str, ...], as_json: bool, seconds: float | None, seed: int
) -> None:
    """Test a program on problem NAME, and print the smallest input found that it fails on.

    FILE is Python, C++, C, Java or JavaScript, just as it would be submitted. A command reads the
    input from standard input. For LeetCode, that is each argument as JSON on a line of its own.
    """
    problem = problem_named(name)
    try:
        with exit_statuses(), _opened(problem, program) as run:
            report = Stress(problem, run, seed, seconds).run()
    except OSError as error:
        raise click.UsageError(f"cannot run {program[0]}: {error.strerror}.") from None
    result = _as_object(problem, report)
    click.echo(json.dumps(result) if as_json else _in_words(report, result["link"]))
    sys.exit(FAILED if report.finding else 0 if report.is_whole else compiling.CannotRun.exit_code)


def _opened(problem: JudgeProblem, program: tuple[str, ...]) -> AbstractContextManager[Program]:
    if len(program) == 1 and compiling.is_source(file := Path(program[0])):
        return compiling.opened(file, problem.exercise.method)
    return nullcontext(programs.command(program))


def _as_object(problem: JudgeProblem, report: Report) -> dict[str, Any]:
    finding = report.finding
    return {
        "status": finding.fault if finding else "passed" if report.is_whole else "untested",
        "passed": report.passed,
        "message": finding.why if finding else report.summary,
        **{
            name: finding and getattr(finding, name)
            for name in ("input", "expected", "got", "line")
        },
        "link": finding and _link_to_search(problem, finding),
    }


def _link_to_search(problem: JudgeProblem, finding: Finding) -> str | None:
    kind, output = problem.kind, problem.exercise.output
    judge = kind.judges[problem.name]
    cases, got = judge.split(finding.input), output.read(finding.got)
    at = output.case_at_fault(output.read(finding.expected), got) if got else 0
    link = link_fields(kind, kind.read(cases[at], judge.options))["link"]
    return link and f"{link}/search"


def _in_words(report: Report, link: str | None) -> str:
    if not (finding := report.finding):
        return report.summary
    parts = [f"{report.summary}. {finding.why}"]
    for title, text in (
        ("Input", finding.input),
        ("Expected", finding.expected),
        ("Got", finding.got),
    ):
        rest = "\n… (--json prints it whole)" if len(text) > _SHOWN_CHARACTERS else ""
        parts.append(f"{title}:\n{text[:_SHOWN_CHARACTERS].rstrip()}{rest}")
    if link:
        parts.append(f"Its search, on any Fewest server: {link}")
    return "\n\n".join(parts)
