"""The magic board's visual editor, which arranges the target."""

from solvers.building.editing import Edit
from solvers.puzzles.magic.rules import MOVES, Magic


def edit(magic: Magic, change: Edit) -> Magic:
    match change.verb, change.detail.split(":"):
        case "pair", [first, second] if {first, second} <= set(magic.target):
            return Magic(magic.target.translate(str.maketrans(first + second, second + first)))
        case "move", [move] if move in MOVES:
            return Magic(magic.apply(magic.target, move))
        case "reset", _:
            return Magic(magic.start)
    raise change.unknown()
