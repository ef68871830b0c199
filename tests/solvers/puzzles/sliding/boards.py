"""Seeded boards, and the plain search that the tuned ones are held against."""

from random import Random

from solvers.puzzles.sliding.position import Position
from solvers.puzzles.sliding.rules import Sliding
from solvers.search.budget import Budget
from solvers.solving import solve


def walked(rows, columns, steps, seed, gap_home=None):
    """A board that is `steps` of a random walk from a random goal."""
    rng = Random(seed)
    tiles = rng.sample(range(1, rows * columns), rows * columns - 1)
    tiles.insert(rng.randrange(rows * columns) if gap_home is None else gap_home, 0)
    before = state = goal = tuple(tiles)
    board = Sliding(rows, columns, goal, goal)
    for _ in range(steps):
        onward = [after for _, after in board.neighbors(state) if after != before]
        before, state = state, rng.choice(onward)
    return Sliding(rows, columns, state, goal)


def upright(puzzle):
    return Position.between(puzzle.start, puzzle.goal, puzzle.columns).upright()


def plain_par(puzzle):
    solution = solve(puzzle, Budget(60), algorithm="astar")
    assert solution.optimal
    return solution.length


def reaches_goal(puzzle, moves):
    return puzzle.replay(moves)[-1] == puzzle.goal


def finish(proof):
    while (moves := proof.advance(50)) is None:
        pass
    return moves
