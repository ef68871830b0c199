"""Right programs pass, and wrong ones are caught on small inputs."""

from random import Random

import pytest

from fewest.cli import programs
from solvers.exercises.exercise import LARGEST_SIZE
from solvers.judging.problems import all_problems, find_problem
from solvers.judging.stress import Stress
from tests.solvers.judging.mistakes import MISTAKES, with_mistake

NAMES = [problem.name for problem in all_problems()]
QUICK = ("leetcode-752", "leetcode-126", "acwing-844")  # every mistake starts a process
WAITED_FOR = ("slow", "endless")


def stressed(name, edits=()):
    problem = find_problem(name)
    with programs.python(with_mistake(problem.program, edits), problem.exercise.method_name) as run:
        return Stress(problem, run).run()


def test_each_of_the_23_problems_has_two_mistakes_or_more():
    assert len(NAMES) == 23
    assert all(len(MISTAKES[name]) >= 2 for name in NAMES)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.slow
def test_a_right_program_passes(name):
    report = stressed(name)
    assert report.finding is None
    assert report.passed > 20


@pytest.mark.parametrize(
    ("name", "mistake"),
    [
        pytest.param(
            name, one, marks=[pytest.mark.slow] * (one.startswith(WAITED_FOR) or name not in QUICK)
        )
        for name in NAMES
        for one in MISTAKES[name]
    ],
)
def test_a_mistake_is_caught_and_named(name, mistake):
    finding = stressed(name, MISTAKES[name][mistake]).finding
    assert finding.fault == mistake.partition(":")[0]
    assert finding.fault == "slow" or "large" in mistake or len(finding.input) < 120
    assert finding.expected == find_problem(name).kind.judge(name, finding.input)
    assert (finding.line is not None) == (finding.fault in ("crash", *WAITED_FOR))


@pytest.mark.parametrize("name", NAMES)
def test_every_input_is_read_as_a_puzzle_of_the_judges_own_form(name):
    problem, rng = find_problem(name), Random(1)
    inputs = problem.exercise.inputs
    cases = [inputs.sample, *inputs.edges, *(inputs.random(rng, LARGEST_SIZE) for _ in range(3))]
    assert all(map(inputs.allows, [inputs.sample, *inputs.edges]))
    cases += inputs.smaller(inputs.sample)
    for text in [problem.exercise.sample, *map(inputs.write, filter(inputs.allows, cases))]:
        for judged in problem.kind.judged(name, text):
            assert problem.exercise.fits(judged.puzzle), text
