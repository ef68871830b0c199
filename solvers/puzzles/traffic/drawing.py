"""What the car park's templates need."""

from solvers.drawing.scene import CELL, Scene, View
from solvers.pieces import drawing
from solvers.puzzles.traffic.rules import Traffic
from solvers.words import phrase

_PAINTS = 12


def scene(puzzle: Traffic, view: View) -> Scene:
    rim, row = 1.2 + 0.3 * max(puzzle.rows, puzzle.columns), puzzle.goal[0]
    parts = {
        **drawing.parts(puzzle, view),
        "rim": rim,
        "exit_y": row * CELL,
        "paints": {piece.name: ord(piece.name) % _PAINTS for piece in puzzle.pieces},
    }
    box = -rim, -rim, puzzle.columns * CELL + 2 * rim, puzzle.rows * CELL + 2 * rim
    goal = phrase("The exit is at the right end of row {row}.", row=row + 1)
    return Scene(box, drawing.label(puzzle, view, goal), parts)
