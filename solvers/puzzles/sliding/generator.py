"""Boards at random, at a level, at an exact par, and the hardest there is."""

from dataclasses import replace
from random import Random

from solvers.building.generating import Generator, Setting
from solvers.errors import InputError
from solvers.puzzles.sliding.board import NAMED_GOALS, named_goal
from solvers.puzzles.sliding.limits import SLIDING_SIDE
from solvers.puzzles.sliding.rules import Sliding
from solvers.puzzles.sliding.scrambles import SHALLOW_PAR, deepest_par, scramble
from solvers.puzzles.sliding.tables import complete_table
from solvers.search.budget import Budget
from solvers.text.options import Options
from solvers.words import as_written, phrase

_SIZES = ("2x3", "2x4", "3x3", "3x4", "4x4", "4x5", "5x5", "6x6", "8x8", "10x10", "12x12")
_SIZE_LABELS = {size: as_written(size.replace("x", "×")) for size in _SIZES}
# Each level's pars, as percentages of the deepest.
_SHARES = {"easy": (22, 38), "medium": (45, 62), "hard": (70, 85)}
# Past these, a larger board is hard for a person however much deeper it could be.
_GENTLE_PARS = {"easy": range(8, 15), "medium": range(18, SHALLOW_PAR + 1)}


class SlidingGenerator(Generator[Sliding]):
    settings = (Setting("size", phrase("Size"), _SIZE_LABELS, "4x4"),)
    level_options = {"easy": {"size": "3x3"}, "hardest": {"size": "3x3"}}

    def solved_board(self, options: Options) -> Sliding:
        rows, columns = options.size(2, SLIDING_SIDE)
        goal = named_goal(NAMED_GOALS[0], rows * columns)
        return Sliding(rows, columns, goal, goal)

    def options_like(self, puzzle: Sliding) -> dict[str, str]:
        return {"size": f"{puzzle.rows}x{puzzle.columns}"}

    def random(self, rng: Random, options: Options, budget: Budget) -> Sliding:
        board = self.solved_board(options)
        while board.start == board.goal or not board.solvable:
            board = replace(board, start=tuple(rng.sample(board.goal, len(board.goal))))
        return board

    def pars(self, options: Options, budget: Budget) -> range:
        return range(1, deepest_par(self.solved_board(options), budget) + 1)

    def level_pars(self, options: Options, level: str, budget: Budget) -> range:
        if level in _GENTLE_PARS and not self._is_small(options):
            return _GENTLE_PARS[level]
        low, high = (self.pars(options, budget)[-1] * share // 100 for share in _SHARES[level])
        return range(low, high + 1)

    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> Sliding:
        board = self.solved_board(options)
        return replace(board, start=scramble(board, par, rng, budget))

    def hardest(self, rng: Random, options: Options, budget: Budget) -> Sliding:
        if not self._is_small(options):
            raise InputError(
                phrase(
                    "the hardest position is known only for boards of up to "
                    "{most} cells, such as 3×3 and 2×5.",
                    most=complete_table.MOST_CELLS,
                )
            )
        return self.with_par(rng, options, self.pars(options, budget)[-1], budget)

    def _is_small(self, options: Options) -> bool:
        return len(self.solved_board(options).goal) <= complete_table.MOST_CELLS
