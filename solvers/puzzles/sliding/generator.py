"""Boards at random and at an exact par."""

from random import Random

from solvers import limits
from solvers.budget import Budget
from solvers.generating import Generator, Setting
from solvers.puzzles.sliding.board import NAMED_GOALS, named_goal
from solvers.puzzles.sliding.rules import Sliding
from solvers.text.options import Options

_SIZES = ("2x3", "2x4", "3x3", "3x4", "4x4", "4x5", "5x5", "6x6", "8x8", "10x10", "12x12")


class SlidingGenerator(Generator[Sliding]):
    settings = (Setting("size", "Size", {size: size.replace("x", "×") for size in _SIZES}, "4x4"),)

    def solved_board(self, options: Options) -> Sliding:
        rows, columns = options.size(2, limits.SLIDING_SIDE)
        goal = named_goal(NAMED_GOALS[0], rows * columns)
        return Sliding(rows, columns, goal, goal)

    def random(self, rng: Random, options: Options, budget: Budget) -> Sliding:
        return self.with_par(rng, options, self.pars(options, budget)[-1], budget)

    def pars(self, options: Options, budget: Budget) -> range:
        return range(1, len(self.solved_board(options).goal) + 2)

    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> Sliding:
        board = self.solved_board(options)
        stack = [(board.goal, 0)]
        while stack[-1][1] < par:
            state, depth = stack.pop()
            farther = [
                (after, depth + 1)
                for _, after in board.neighbors(state)
                if board.estimates.manhattan(after) > depth
            ]
            stack += rng.sample(farther, len(farther))
        return type(board)(board.rows, board.columns, stack[-1][0], board.goal)
