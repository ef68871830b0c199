"""What the magic board's template needs."""

from dataclasses import dataclass

from solvers.drawing.scene import CELL, Scene, View
from solvers.puzzles.magic.rules import Magic, one_over_other, rows
from solvers.words import phrase

# Where the squares of each row swing out to, so that they are seen to pass the others.
_ROUND_THE_BACK = {0: "25,-5 5,-5", 1: "25,15 5,15"}
_MOVE_LABELS = {
    "A": phrase("A: swap the rows"),
    "B": phrase("B: move the right column to the left"),
    "C": phrase("C: turn the middle four clockwise"),
}


@dataclass(frozen=True)
class Square:
    number: int
    x: int
    y: int
    placed: bool
    via: str


def scene(magic: Magic, view: View) -> Scene:
    editing = view.mode == "edit"
    large, small = (magic.target, magic.start) if editing else (view.state, magic.target)
    move = view.moves[-1] if view.fresh == 1 else ""
    shown, wanted = (
        one_over_other(*map(" ".join, rows(board))) for board in (view.state, magic.target)
    )
    return Scene(
        (-3, -17.5, 46, 41 if view.mode == "thumb" else 53.5),
        phrase("A board showing {shown}. The target is {wanted}.", shown=shown, wanted=wanted),
        {
            "squares": _squares(large, "" if editing else magic.target, move),
            "pattern": _squares(small, "", ""),
            "move_labels": _MOVE_LABELS,
        },
    )


def _squares(board: str, target: str, move: str) -> list[Square]:
    """In order of number, so that a swap never reorders their elements."""
    squares = []
    for row, numbers in enumerate(rows(board)):
        for column, number in enumerate(numbers):
            via = ""
            if move == "A":
                via = f"{column * CELL + 4 * row - 2},{CELL // 2}"
            elif move == "B" and column == 0:
                via = _ROUND_THE_BACK[row]
            placed = target.find(number) == board.index(number)
            squares.append(Square(int(number), column * CELL, row * CELL, placed, via))
    return sorted(squares, key=lambda square: square.number)
