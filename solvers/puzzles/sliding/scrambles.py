"""Boards at an exact, proved distance from the goal. They depend on the random numbers alone."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from solvers.puzzles.sliding.board import Tiles, exits, undoing
from solvers.puzzles.sliding.position import Position
from solvers.puzzles.sliding.rules import Sliding
from solvers.puzzles.sliding.search import solver
from solvers.puzzles.sliding.search.proofs import ConflictProof, PatternProof
from solvers.puzzles.sliding.search.shallow import ShallowSearch
from solvers.puzzles.sliding.tables import complete_table, patterns
from solvers.search.budget import Budget
from solvers.search.compiling import can_compile

# Up to this par, plain Python measures distances quickly enough.
SHALLOW_PAR = 24

# By (longer side, shorter side): as deep as a board can be found and proved well within a second.
_DEEPEST = {(4, 3): 48, (6, 2): 70, (7, 2): 90, (8, 2): 94, (5, 3): 68, (4, 4): 70}
_DEEPEST_LARGE = 120
_SLICE = 25_000
_LONGEST_STRETCH = 600


def deepest_par(board: Sliding, budget: Budget) -> int:
    position = _position(board, board.goal)
    if position.cells <= complete_table.MOST_CELLS:
        return complete_table.table_for(position, budget).farthest()
    if position.cells <= patterns.MOST_CELLS:
        return _DEEPEST[position.rows, position.columns]
    return min(3 * position.cells - 4, _DEEPEST_LARGE)


def scramble(board: Sliding, par: int, rng: Random, budget: Budget) -> Tiles:
    """`board` is solved, and `par` is at most its `deepest_par`."""
    position = _position(board, board.goal)
    if position.cells <= complete_table.MOST_CELLS:
        moves = complete_table.table_for(position, budget).random_solution(position, par, rng)
        return board.replay(undoing(moves))[-1]
    if par <= SHALLOW_PAR:
        return _climb(board, par, rng, budget)
    if not can_compile(budget):
        while (state := _rising_walk(board, par, rng)) is None:
            budget.check()
        return state
    if position.cells <= patterns.MOST_CELLS:
        return _overshoot(board, par, rng, budget)
    return _straight_out(board, par, rng, budget)


def _climb(board: Sliding, par: int, rng: Random, budget: Budget) -> Tiles:
    """Walk as many steps as are still lacking, and measure again. It can never go too far."""
    walk, state, distance = _wander(board, rng, 0.4), board.goal, 0
    while distance < par:
        state, _ = next(islice(walk, par - distance - 1, None))
        moves = ShallowSearch(board.estimates, 10**9, budget.spent).run(state)
        budget.check()
        distance = len(moves or ())
    return state


def _overshoot(board: Sliding, par: int, rng: Random, budget: Budget) -> Tiles:
    """Walk until the goal is at least `par` away, and come back along a shortest solution."""
    wanted = par - par // 5
    walk = _wander(board, rng, 0.15)
    while True:
        budget.check()
        state, estimate = board.goal, 0
        for tiles, far in islice(walk, _LONGEST_STRETCH):
            if far > estimate:
                state, estimate = tiles, far
            if estimate >= wanted:
                break
        position = _position(board, state)
        proof = PatternProof(position, patterns.tables_for(position, budget), budget)
        while (moves := proof.advance(_SLICE)) is None:
            budget.check()
        if len(moves) >= par:
            for move in moves[:-par]:
                state = board.apply(state, move)
            return state
        wanted = estimate + par - len(moves)


def _straight_out(board: Sliding, par: int, rng: Random, budget: Budget) -> Tiles:
    """Raise the estimate with every move, so that it proves the way back shortest.

    Only a board on which the solver's first search finds a way back is kept.
    """
    while True:
        budget.check()
        if (state := _rising_walk(board, par, rng)) is None:
            continue
        proof = ConflictProof(_position(board, state), par, budget)
        while proof.expanded < solver.FIRST_PROOF // 2:
            if proof.advance(_SLICE) is not None:
                return state


def _rising_walk(board: Sliding, par: int, rng: Random) -> Tiles | None:
    waiting = [(board.goal, 0)]
    for _ in range(20 * par):
        if not waiting:
            break
        state, estimate = waiting.pop()
        if estimate == par:
            return state
        gap = state.index(0)
        cells = list(exits(board.rows, board.columns)[gap].values())
        for cell in rng.sample(cells, len(cells)):
            if board.estimates.slide(tiles := list(state), cell, gap) > 0:
                waiting.append((tuple(tiles), estimate + 1))
    return None


def _wander(board: Sliding, rng: Random, inward: float) -> Iterator[tuple[Tiles, int]]:
    """An endless walk with each board's estimate. `inward` weighs the steps that lower it."""
    leaving = exits(board.rows, board.columns)
    tiles, gap, previous, estimate = list(board.goal), board.goal.index(0), -1, 0
    while True:
        cells = [cell for cell in leaving[gap].values() if cell != previous]
        weights = [
            1 if board.estimates.slide(tiles[:], cell, gap) > 0 else inward for cell in cells
        ]
        [cell] = rng.choices(cells, weights)
        estimate += board.estimates.slide(tiles, cell, gap)
        previous, gap = gap, cell
        yield tuple(tiles), estimate


def _position(board: Sliding, state: Tiles) -> Position:
    return Position.between(state, board.goal, board.columns).upright()
