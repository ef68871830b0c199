"""Boards for the builder to offer."""

from solvers.kind import Example
from solvers.puzzles.snakes.reading import write
from solvers.words import phrase

EXAMPLES = (
    Example(
        phrase("The tempting ladder"), write(6, {3: 16, 12: 35, 17: 5, 21: 28, 27: 14, 32: 19})
    ),
    Example(phrase("Down to go up"), write(6, {2: 15, 14: 35, 17: 13})),
    Example(
        phrase("The family board"),
        write(
            10,
            {
                **{4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100},
                **{16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78},
            },
        ),
    ),
    Example(phrase("The snake pit"), write(6, {3: 10, 19: 7, 20: 8, 21: 9, 22: 11, 23: 2, 24: 12})),
)
