"""The sliding puzzle, held to one size."""

from solvers.errors import InputError
from solvers.puzzles.sliding.rules import Sliding
from solvers.words import phrase


class Eight(Sliding):
    def __init__(self, rows: int, columns: int, start: tuple[int, ...], goal: tuple[int, ...]):
        if (rows, columns) != (3, 3):
            raise InputError(
                phrase(
                    "the 8-puzzle has 3 rows of 3, not {rows} of {columns}. "
                    "The sliding puzzle takes other sizes.",
                    rows=rows,
                    columns=columns,
                )
            )
        super().__init__(rows, columns, start, goal)
