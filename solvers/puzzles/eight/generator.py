"""The sliding puzzle's generator, held to 3×3."""

from solvers.building.generating import square_sizes
from solvers.puzzles.eight.rules import Eight
from solvers.puzzles.sliding.generator import SlidingGenerator
from solvers.text.options import Options


class EightGenerator(SlidingGenerator):
    settings = (square_sizes([3], 3),)
    level_options = {}

    def solved_board(self, options: Options) -> Eight:
        board = super().solved_board(options)
        return Eight(board.rows, board.columns, board.start, board.goal)
