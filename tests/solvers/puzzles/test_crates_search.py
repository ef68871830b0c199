"""The compiled search, against the oracle's plain one."""

from itertools import product
from random import Random

import pytest

from solvers.puzzles.crates import KIND, search
from solvers.puzzles.crates.contract import oracle
from solvers.puzzles.crates.pushing import Pushing
from solvers.search import compiling
from solvers.search.budget import Budget
from solvers.solving import solve

pytestmark = pytest.mark.slow  # it has to be compiled

MIRRORS = {
    "none": lambda r, c: [(r, c)],
    "flip": lambda r, c: [(r, c), (r, 4 - c)],
    "half turn": lambda r, c: [(r, c), (4 - r, 4 - c)],
    "diagonal": lambda r, c: [(r, c), (c, r)],
    "quarter turn": lambda r, c: [(r, c), (c, 4 - r), (4 - r, 4 - c), (4 - c, r)],
    "all": lambda r, c: [*product((r, 4 - r), (c, 4 - c)), *product((c, 4 - c), (r, 4 - r))],
}
HALL = """\
############
#@         #
# $ $ $ $  #
#  $ $ $ $ #
#####  #####
#          #
# .... ....#
#          #
############"""


def random_case(rng, mirror):
    cells = list(product(range(5), repeat=2))
    while True:
        walls, targets = (
            {image for cell in rng.sample(cells, rng.randint(low, 3)) for image in mirror(*cell)}
            for low in (0, 1)
        )
        inner = [cell for cell in product(range(1, 4), repeat=2) if cell not in walls]
        count = len(targets) - (len(targets) > 1 and rng.random() < 0.2)
        if not walls & targets and count <= 4 and count < len(inner):
            walker, *crates = rng.sample(inner, count + 1)
            return set(cells) - walls, targets, set(crates), walker


@pytest.mark.parametrize("mirror", MIRRORS)
def test_it_agrees_with_the_oracle_whatever_the_rooms_symmetry(mirror):
    rng, tried = Random(mirror), 0
    while tried < 25:
        puzzle = KIND.read(oracle.text(case := random_case(rng, MIRRORS[mirror])))
        if puzzle.stuck(puzzle.start) or puzzle.is_goal(puzzle.start):
            continue
        tried, par = tried + 1, oracle.par(case)
        for weight in 1, 12:
            pushing = Pushing(puzzle.room, puzzle.start, weight, 10**7, Budget(60))
            pushing.run(Budget(60))
            moves = pushing.moves()
            assert pushing.is_finished
            assert (moves is None) == (par is None), puzzle.text()
            if moves:
                assert puzzle.is_goal(puzzle.replay(moves)[-1]), puzzle.text()
                assert weight > 1 or len(moves) == par, puzzle.text()


def test_a_known_solution_is_proved_or_beaten(monkeypatch):
    puzzle = KIND.read(KIND.examples[0].text)
    best = solve(puzzle, Budget(60)).moves
    monkeypatch.setattr(search, "PLAIN_POSITIONS", 0)
    detour = [best[0], puzzle.reverse(puzzle.start, best[0]), *best]
    for known in best, detour:
        solution = solve(KIND.read(puzzle.text()), Budget(60), known=known)
        assert (solution.length, solution.optimal) == (len(best), True)


def test_hints_along_a_proved_solution_need_no_more_searching(monkeypatch):
    monkeypatch.setattr(search, "PLAIN_POSITIONS", 0)
    puzzle = KIND.read(KIND.examples[0].text)
    moves = solve(puzzle, Budget(60)).moves
    rest = solve(puzzle, Budget(0), puzzle.replay(moves)[5])
    assert (rest.moves, rest.optimal) == (moves[5:], True)


def test_with_little_memory_it_finds_a_solution_and_a_bound():
    puzzle = KIND.read(HALL)
    solution = solve(puzzle, Budget(60, states=100_000))
    assert 0 < solution.lower_bound < solution.length
    assert puzzle.is_goal(puzzle.replay(solution.moves)[-1])


@pytest.mark.parametrize(("budget", "why"), [((0,), "out of time"), ((60, 1), "out of memory")])
def test_running_out_is_not_unsolvable(budget, why):
    solution = solve(KIND.read(HALL), Budget(*budget))
    assert solution.status == "gave_up"
    assert why in solution.reason


def test_with_no_compiler_a_large_level_still_gets_an_answer(monkeypatch):
    monkeypatch.setattr(compiling, "HAS_COMPILER", False)
    puzzle = KIND.read("##########\n" + "#  $   . #\n" * 6 + "#@       #\n##########")
    with compiling.making_do():
        solution = solve(puzzle, Budget(60, states=30_000))
    assert puzzle.is_goal(puzzle.replay(solution.moves)[-1])
    assert not solution.optimal
