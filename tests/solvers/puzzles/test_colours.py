from random import Random

import pytest

from solvers.errors import IllegalMove, InputError, TooLarge
from solvers.puzzles import get_kind
from solvers.puzzles.colours.generator import scattered
from solvers.puzzles.colours.proofs import CompiledProof, Proof
from solvers.search.budget import Budget
from solvers.solving import solve

KIND = get_kind("colours")


def proved(kind_of_proof, puzzle):
    proof = kind_of_proof(puzzle.regions, puzzle.start.front, "0" * 60, Budget(30))
    while proof.bound < len(proof.best):
        proof.advance()
    assert puzzle.is_goal(puzzle.replay(proof.best)[-1])
    return len(proof.best)


@pytest.mark.parametrize("seed", range(12))
def test_both_proofs_agree_with_breadth_first_search(seed):
    puzzle = scattered(Random(seed), 5, 4 + seed % 3, 3 + seed % 3)
    par = solve(puzzle, Budget(30), algorithm="bfs").length
    assert proved(Proof, puzzle) == proved(CompiledProof, puzzle) == par


@pytest.mark.parametrize("seed", range(4))
def test_the_proofs_agree_on_boards_of_several_words(seed):
    puzzle = scattered(Random(seed), 11, 12, 5)
    assert len(puzzle.regions.sizes) > 64
    assert proved(Proof, puzzle) == proved(CompiledProof, puzzle)


def test_fourteen_square_with_six_colours_is_proved():
    assert solve(scattered(Random(0), 14, 14, 6), Budget(30)).optimal


def test_the_largest_board_gets_a_way_and_a_bound():
    puzzle = scattered(Random(0), 30, 30, 10)
    solution = solve(puzzle, Budget(0.5))
    assert puzzle.is_goal(puzzle.replay(solution.moves)[-1])
    assert 10 <= solution.lower_bound < solution.length


@pytest.mark.parametrize(
    "text",
    [
        "3x2:012120,5",
        "3X2:012120",
        "3x2c3m5:012120,5",
        "https://example.org/flood.html#3x2:012120,5",
        "My board\r\n0 1 2\r\n1 2 0\r\n",
        "[[0,1,2],[1,2,0]]",
        "2 3\n012\n120",
    ],
)
def test_forms_of_text(text):
    assert KIND.read(text).board == ((0, 1, 2), (1, 2, 0))


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("3x2:01212,5", InputError, "says 3x2, but 5 cells follow"),
        ("12x12c6m5#1234", InputError, "Copy the game ID"),
        ("2x1:0a", InputError, "a digit for each cell"),
        ("31x1:" + "0" * 31, TooLarge, "30 cells a side"),
    ],
)
def test_refusals_name_their_cause(text, error, cause):
    with pytest.raises(error, match=cause):
        KIND.read(text)


def test_a_pour_that_gains_nothing_is_a_move_but_the_floods_own_colour_is_not():
    puzzle = KIND.read("[[0,1,2]]")
    assert puzzle.describe(puzzle.start, "2") == "Pour yellow (2) to gain 0 cells"
    with pytest.raises(IllegalMove, match="teal already"):
        puzzle.apply(puzzle.start, "0")
