"""The sliding puzzle's generator, held to 3×3."""

from solvers.building.generating import Setting
from solvers.puzzles.eight.rules import Eight
from solvers.puzzles.sliding.generator import SlidingGenerator
from solvers.text.options import Options


class EightGenerator(SlidingGenerator):
    settings = (Setting("size", "Size", {"3x3": "3×3"}, "3x3"),)
    level_options = {}

    def solved_board(self, options: Options) -> Eight:
        board = super().solved_board(options)
        return Eight(board.rows, board.columns, board.start, board.goal)
