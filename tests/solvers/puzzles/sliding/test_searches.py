"""Each tuned search and kernel against a plain one."""

from collections import deque
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.puzzles.sliding.position import Position
from solvers.puzzles.sliding.search import by_hand, proofs
from solvers.puzzles.sliding.search.beam import Beam, Taste
from solvers.puzzles.sliding.search.proofs import ConflictProof, PatternProof
from solvers.puzzles.sliding.search.shallow import ShallowSearch
from solvers.puzzles.sliding.tables import complete_table, patterns
from solvers.puzzles.sliding.tables.pattern_build import Layout
from solvers.search.budget import Budget
from tests.solvers.puzzles.sliding.boards import finish, plain_par, reaches_goal, upright, walked

SEEDS = st.integers(0, 10**6)
SIDES = st.integers(2, 12)


def steady(width):
    """A pace that does not depend on the clock."""
    return SimpleNamespace(moves_left=100, widest=lambda: width, width=lambda _held: width)


@given(st.sampled_from([(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (3, 3), (2, 5)]), SEEDS)
def test_complete_table(shape, seed):
    puzzle = walked(*shape, seed % 30, seed)
    table = complete_table.table_for(upright(puzzle), Budget())
    moves = table.solve(upright(puzzle))
    assert reaches_goal(puzzle, moves)
    assert len(moves) == table.distance(upright(puzzle)) == plain_par(puzzle)


@given(SIDES, SIDES, SEEDS)
def test_both_searches_by_linear_conflict(rows, columns, seed):
    puzzle = walked(rows, columns, seed % 24, seed)
    estimate = puzzle.estimates.linear_conflict(puzzle.start)
    compiled = finish(ConflictProof(upright(puzzle), estimate, Budget()))
    shallow = ShallowSearch(puzzle.estimates, 10**7, lambda: False).run(puzzle.start)
    assert reaches_goal(puzzle, compiled)
    assert reaches_goal(puzzle, shallow)
    assert estimate <= len(compiled) == len(shallow) == plain_par(puzzle)


# Shapes with their gap's home: every kind of cell on 12 cells, and the 4×4's four corners.
@pytest.mark.parametrize(
    ("rows", "columns", "gap_homes"),
    [(3, 4, range(12)), (6, 2, range(12)), (2, 7, [0, 13]), (4, 4, [0, 3, 12, 15])],
)
@given(seed=SEEDS)
def test_pattern_search(rows, columns, gap_homes, seed):
    puzzle = walked(rows, columns, seed % 29, seed, gap_homes[seed % len(gap_homes)])
    position = upright(puzzle)
    proof = PatternProof(position, patterns.tables_for(position, Budget()), Budget())
    first_bound, moves = proof.bound, finish(proof)
    assert reaches_goal(puzzle, moves)
    assert puzzle.estimates.manhattan(puzzle.start) <= first_bound <= len(moves)
    assert len(moves) == plain_par(puzzle)


@pytest.mark.parametrize("gap_home", [15, 14, 10])
def test_the_solution_does_not_depend_on_the_tables(gap_home):
    tiles = tuple(tile for tile in range(16) if tile != gap_home)
    tables = patterns.prepare(
        Layout(4, 4, gap_home, (tiles[::3], tiles[1::3], tiles[2::3])), Budget()
    )
    for seed in range(8):
        puzzle = walked(4, 4, 40, seed, gap_home)
        position, estimate = upright(puzzle), puzzle.estimates.linear_conflict(puzzle.start)
        without_tables = finish(ConflictProof(position, estimate, Budget()))
        assert finish(PatternProof(position, tables, Budget())) == without_tables


def test_a_pattern_of_all_eight_tiles_holds_the_true_distances():
    """This is the size of pattern that the large tables use."""
    tables = patterns.prepare(Layout(3, 3, 8, (tuple(range(8)),)), Budget())
    for seed in range(30):
        puzzle = walked(3, 3, 100 + seed, seed, 8)
        [distance] = puzzle.distances([puzzle.start], Budget())
        assert PatternProof(upright(puzzle), tables, Budget()).bound == distance


def pattern_distance(puzzle, pattern):
    """0-1 BFS, in which the tiles outside the pattern look alike and move for free."""
    start, goal = (
        tuple(tile if tile in pattern or not tile else -1 for tile in tiles)
        for tiles in (puzzle.start, puzzle.goal)
    )
    queue, seen = deque([(0, start)]), set()
    while (entry := queue.popleft())[1] != goal:
        moves, board = entry
        for _, after in puzzle.neighbors(board) if board not in seen else ():
            if after[board.index(0)] < 0:
                queue.appendleft((moves, after))
            else:
                queue.append((moves + 1, after))
        seen.add(board)
    return entry[0]


def test_a_pattern_table_counts_only_its_own_tiles_moves():
    layout = Layout(5, 2, 9, ((0, 1, 2), (3, 4, 5), (6, 7, 8)))
    tables = patterns.prepare(layout, Budget())
    for seed in range(6):
        puzzle = walked(5, 2, 300, seed, 9)
        groups = [{puzzle.goal[home] for home in pattern} for pattern in layout.patterns]
        expected = sum(pattern_distance(puzzle, group) for group in groups)
        position = Position.between(puzzle.start, puzzle.goal, 2)
        assert PatternProof(position, tables, Budget()).bound == expected


@given(SIDES, SIDES, SEEDS)
def test_any_board_is_solved_by_hand(rows, columns, seed):
    puzzle = walked(rows, columns, 20 * rows * columns + seed % 2, seed)
    assert reaches_goal(puzzle, by_hand.solve(upright(puzzle)))


@given(SIDES, SIDES, SEEDS)
def test_a_beam_that_drops_nothing_is_breadth_first(rows, columns, seed):
    puzzle = walked(rows, columns, seed % 9, seed)
    par, beam = plain_par(puzzle), Beam(Budget(30))
    reach = beam.run(upright(puzzle), Taste(4, 4, 24), steady(10_000), 30)
    assert reaches_goal(puzzle, reach.moves)
    assert len(reach.moves) == par
    if par:
        too_few = beam.run(upright(puzzle), Taste(4, 4, 24), steady(10_000), par - 1)
        assert too_few.outcome == "abandoned"


def test_a_beam_can_aim_for_the_top_row_alone():
    position = upright(walked(6, 5, 2000, 0))
    reach = Beam(Budget(30)).run(position, Taste(4, 4, 24, 12, 2), steady(3000), 500)
    homes = position.after(reach.moves).homes
    assert (reach.outcome, homes[:5]) == ("arrived", (0, 1, 2, 3, 4))
    assert list(homes) != sorted(homes)


@pytest.mark.parametrize(("rows", "columns", "gap_home"), [(4, 4, 15), (3, 4, 5), (2, 6, 11)])
@pytest.mark.parametrize("threads", [2, 5])
def test_the_solution_does_not_depend_on_the_threads(rows, columns, gap_home, threads, monkeypatch):
    for seed in range(12):
        position = upright(walked(rows, columns, 6 * seed + 1, seed, gap_home))
        tables, budget = patterns.tables_for(position, Budget()), Budget()
        budget.threads = 1
        alone = finish(PatternProof(position, tables, budget))
        budget.threads = threads
        with monkeypatch.context() as patch:
            patch.setattr(proofs, "_LONG", 0)
            assert finish(PatternProof(position, tables, budget)) == alone
