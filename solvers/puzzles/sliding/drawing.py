"""What the board's templates need."""

from solvers.puzzles.sliding.rules import Sliding
from solvers.scene import CELL, Scene, View


def scene(puzzle: Sliding, view: View) -> Scene:
    rows = (" ".join(str(tile or "gap") for tile in row) for row in puzzle.grid(view.state))
    return Scene(
        (0, 0, puzzle.columns * CELL, puzzle.rows * CELL),
        f"A {puzzle.summary()} board. Its rows are: {'; '.join(rows)}.",
    )
