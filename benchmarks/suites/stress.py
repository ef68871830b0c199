"""How soon `fewest stress` catches each of the tests' wrong programs, and on how small an input."""

from argparse import Namespace
from collections.abc import Iterator
from functools import partial

from benchmarks.measure import Row, best_time, duration
from fewest.cli import programs
from solvers.judging.problems import JudgeProblem, all_problems
from solvers.judging.stress import Report, Stress
from tests.solvers.judging.mistakes import MISTAKES, with_mistake

TARGET_SECONDS = 10


def stressed(problem: JudgeProblem, edits: tuple[str, ...]) -> Report:
    source = with_mistake(problem.program, edits)
    with programs.python(source, problem.exercise.method_name) as run:
        return Stress(problem, run).run()


def rows(arguments: Namespace) -> Iterator[Row]:
    for problem in all_problems():
        passing, _ = best_time(partial(stressed, problem, ()), 1)
        runs = [
            best_time(partial(stressed, problem, one), 1) for one in MISTAKES[problem.name].values()
        ]
        slowest, findings = max(seconds for seconds, _ in runs), [one.finding for _, one in runs]
        longest = max(len(one.input) for one in findings if one and one.fault != "slow")
        yield Row(
            f"{problem.label}, {len(runs)} wrong programs",
            f"at most {duration(slowest)}",
            f"a right one passes in {duration(passing)}",
            f"at most {longest} characters",
            f"{TARGET_SECONDS} s",
            all(findings) and slowest <= TARGET_SECONDS,
        )
