"""What every tray's board needs: where its pieces are, and how each is played."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from solvers.building.editing import Cell
from solvers.drawing.scene import CELL, View
from solvers.grids.walking import DIRECTIONS
from solvers.pieces.editing import SMALLEST_SIDE
from solvers.pieces.rules import Tray
from solvers.pieces.tracks import Piece
from solvers.words import Phrase, capitalised, phrase, place, sentences


class Shown(NamedTuple):
    piece: Piece  # where it stands now
    label: Phrase
    via: str  # the corners that it has just slid round
    reach: list[Cell] | None  # where walls and lanes let it go; None: it is carried
    directions: list[str]  # that arrow keys move it in
    lean: str  # the direction that a hint sends it in


def parts(tray: Tray, view: View) -> Mapping[str, Any]:
    hinted, legs = tray.legs(view.state, view.hint) if view.hint else (None, [])
    shown = []
    for index, piece in enumerate(tray.placed(view.state)):
        track, reach = tray.tracks[index], None
        if view.mode == "play":
            clear = (spot for spot in track.spots if not track.body << spot & tray.space.walls)
            reach = list(map(tray.cell_of, clear))
        steps = ("ud" if track.is_upright else "lr") if tray.in_lanes else "udlr"
        directions = [DIRECTIONS[step] for step in steps]
        label, via = _whereabouts(tray, index, piece), _via(tray, view, index)
        lean = DIRECTIONS[legs[0][0]] if index == hinted else ""
        shown.append(Shown(piece, label, via, reach, directions, lean))
    return {
        "shown": shown,
        "width": tray.columns * CELL,
        "height": tray.rows * CELL,
        "is_solved": view.mode != "edit" and tray.is_goal(view.state),
        "smallest_side": SMALLEST_SIDE,
    }


def label(tray: Tray, view: View, goal: Phrase) -> Phrase:
    """In a game, each piece also says where it is."""
    pieces = tray.placed(view.state)[: 1 if view.mode in ("play", "thumb") else None]
    return sentences(
        phrase("A board, {summary}.", summary=tray.summary()),
        goal,
        *(_whereabouts(tray, index, piece) for index, piece in enumerate(pieces)),
        *(
            phrase("There is a wall at {place}.", place=place(*wall))
            for wall in (sorted(tray.walls) if view.mode != "thumb" else ())
        ),
    )


def _whereabouts(tray: Tray, index: int, piece: Piece) -> Phrase:
    title, cells = tray.title(index), piece.cells
    if len(cells) == 1:
        return capitalised(phrase("{piece} is at {place}.", piece=title, place=place(*cells[0])))
    ends = {"first": place(*cells[0]), "last": place(*cells[-1])}
    return capitalised(phrase("{piece} lies from {first} to {last}.", piece=title, **ends))


def _via(tray: Tray, view: View, index: int) -> str:
    if view.before is None or view.before[index] == view.state[index]:
        return ""
    way = tray.route(view.state, index, view.before[index])[-2:0:-1]
    return " ".join(f"{column * CELL},{row * CELL}" for row, column in map(tray.cell_of, way))
