"""What every registered kind must do. Select one with `-k lock`."""

import re
from importlib import import_module
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.abilities import KnownDistances, reverse_of
from solvers.building.editing import Edit
from solvers.building.generating import LEVELS
from solvers.errors import IllegalMove, InputError, PuzzleError
from solvers.play import ids
from solvers.puzzles import NAMES, get_kind
from solvers.search.budget import Budget
from solvers.solving import algorithms_for, solve
from solvers.text.options import Options

pytestmark = pytest.mark.parametrize("name", NAMES)


def budget():
    return Budget(30)


def draw_puzzle(name, data):
    oracle = import_module(f"solvers.puzzles.{name}.contract.oracle")
    case = data.draw(oracle.cases())
    return get_kind(name).read(oracle.text(case)), oracle.par(case)


def wander(puzzle, rng, steps):
    moves, state = [], puzzle.start
    while len(moves) < steps and not puzzle.is_goal(state):
        if not (legal := list(puzzle.moves(state))):
            break
        moves.append(rng.choice(legal))
        state = puzzle.apply(state, moves[-1])
    return moves, state


def assert_replays(puzzle, moves):
    assert puzzle.is_goal(puzzle.replay(moves)[-1])


@given(st.data())
def test_par_equals_an_independent_search(name, data):
    puzzle, par = draw_puzzle(name, data)
    solution = solve(puzzle, budget())
    assert solution.length == par
    if par is None:
        assert solution.status == "unsolvable"
        assert solution.reason.endswith(".")
    else:
        assert solution.optimal
        assert_replays(puzzle, solution.moves)


@given(st.data())
def test_every_algorithm_tells_the_truth(name, data):
    puzzle, par = draw_puzzle(name, data)
    for position, algorithm in enumerate(algorithms_for(puzzle)):
        solution = solve(puzzle, Budget(0.05 if position else 30), algorithm=algorithm.name)
        if solution.status == "solved":
            assert_replays(puzzle, solution.moves)
            assert solution.lower_bound <= par <= solution.length
            assert solution.optimal or position > 0
        elif solution.status == "unsolvable":
            assert par is None
        else:
            assert position > 0
            assert par is None or solution.lower_bound <= par


@given(st.data())
def test_text_and_id_round_trip(name, data):
    kind, (puzzle, par) = get_kind(name), draw_puzzle(name, data)
    link = ids.inline_id(ids.squeeze(kind.pack(puzzle)))
    assert link.isalnum()
    for copy in (kind.read(puzzle.text()), kind.unpack(ids.read_inline(link))):
        assert copy.text() == puzzle.text()
        assert copy.start == puzzle.start
        assert solve(copy, budget()).length == par


@given(st.data(), st.integers(0, 999))
def test_solves_from_the_middle_of_a_game(name, data, seed):
    puzzle, _ = draw_puzzle(name, data)
    moves, state = wander(puzzle, Random(seed), seed % 6)
    solution = solve(puzzle, budget(), state)
    plain = solve(puzzle, budget(), state, algorithms_for(puzzle)[0].name)
    assert solution.length == plain.length
    if isinstance(puzzle, KnownDistances):
        assert puzzle.distances([state], budget()) in (None, [solution.length])
    if solution.status == "solved":
        assert_replays(puzzle, [*moves, *solution.moves])


@given(st.data(), st.integers(0, 999))
def test_legal_moves_have_words_and_reverse(name, data, seed):
    puzzle, _ = draw_puzzle(name, data)
    _, state = wander(puzzle, Random(seed), seed % 4)
    for move in puzzle.moves(state):
        assert re.fullmatch(r"[^\s./!~]+", move)
        assert puzzle.describe(state, move)[0].isupper()
        assert puzzle.nudge(state, move).endswith(".")
        if back := reverse_of(puzzle, state, move):
            assert puzzle.apply(puzzle.apply(state, move), back) == state


@given(st.text("0123456789,:@+-*udlrABC x²٣", max_size=6) | st.just("9" * 5000))
def test_any_string_is_a_move_or_is_refused(name, move):
    kind = get_kind(name)
    puzzle = kind.read(kind.examples[0].text)
    try:
        state = puzzle.apply(puzzle.start, move)
    except IllegalMove:
        assert move not in puzzle.moves(puzzle.start)
    else:
        assert state in [after for _, after in puzzle.neighbors(puzzle.start)]


def test_examples_are_answered(name):
    kind = get_kind(name)
    solutions = [solve(kind.read(example.text), Budget(1)) for example in kind.examples]
    assert len(solutions) >= 3
    assert solutions[0].optimal
    assert solutions[0].length > 1
    assert all(solution.status != "gave_up" for solution in solutions)


def test_an_unknown_edit_is_refused(name):
    kind = get_kind(name)
    with pytest.raises(InputError, match="cannot"):
        kind.edit(kind.read(kind.examples[0].text), Edit("juggle"))


@pytest.mark.parametrize("level", [None, *LEVELS])
def test_generated_puzzles_are_solvable_and_repeat(name, level):
    generator = get_kind(name).generator
    puzzles = [generator.make(seed, {}, budget(), level) for seed in ("a", "a", "b", "c", "d")]
    assert puzzles[0].text() == puzzles[1].text()
    assert len({puzzle.text() for puzzle in puzzles}) > 1
    assert all(solve(puzzle, budget()).length > 0 for puzzle in puzzles[1:])


def test_generated_pars_are_exact(name):
    generator = get_kind(name).generator
    defaults = Options({setting.name: setting.default for setting in generator.settings})
    pars = generator.pars(defaults, budget())
    for par in {pars[0], pars[len(pars) // 3], pars[len(pars) // 2], pars[-1]}:
        solution = solve(generator.make("seed", {}, budget(), par=par), budget())
        assert (solution.length, solution.optimal) == (par, True)
    with pytest.raises(PuzzleError, match=f"from {pars[0]:,} to {pars[-1]:,}"):
        generator.make("seed", {}, budget(), par=pars[-1] + 1)
