"""What the templates for snakes and ladders need."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from solvers.drawing.scene import CELL, Scene, View
from solvers.grids.outlines import Window, centre
from solvers.puzzles.snakes import figures, track
from solvers.puzzles.snakes.rules import WHOLE_SIDE, Snakes
from solvers.search.budget import Budget
from solvers.words import (
    Phrase,
    commas,
    listing,
    phrase,
    sentences,
)

WINDOW_SIDE = 9
THUMB_SIDE = 12
ZOOM_SIDE = 12
# In the builder every square must be within reach, and large enough for a finger.
EDIT_WHOLE_SIDE, EDIT_ZOOM_SIDE = 40, 9
# More would hide the board, so they are shown as tags.
JUMPS_DRAWN = 30
JUMPS_LISTED = 40
SKINS = 5
# More rolls than this in one go jump, rather than walk.
WALKED_ROLLS = 2
_CLIMB_STEPS, _SLIDE_STEPS = 5, 16


class Square(NamedTuple):
    number: int
    x: int
    y: int
    tag: int | None  # where it leads, if its snake or ladder is not drawn


def study(board: Snakes, view: View, _budget: Budget) -> range | None:
    """The snakes' heads that bar the way on an unsolvable board."""
    return board.barrier(view.state) if view.stuck else None


def givens(board: Snakes) -> Iterator[Phrase]:
    if board.side > WHOLE_SIDE:
        jumps = commas(f"{square} → {end}" for square, end in sorted(board.jumps.items()))
        yield phrase("The snakes and ladders: {jumps}.", jumps=jumps)


def scene(board: Snakes, view: View) -> Scene:
    here, shape = view.state, (board.side, board.side)
    whole = board.side <= {"thumb": THUMB_SIDE, "edit": EDIT_WHOLE_SIDE}.get(view.mode, WHOLE_SIDE)
    # Half a roll ahead, so that the window holds every square within reach.
    cell = track.cell_of(min(here + 3, board.last), board.side)
    window = Window.around(cell, shape, board.side if whole else WINDOW_SIDE)
    cells = {
        track.square_at(row, column, board.side): (row, column)
        for row in range(window.top, window.top + window.rows)
        for column in range(window.left, window.left + window.columns)
    }
    points = {square: complex(*centre(cell)) for square, cell in cells.items()}
    near = track.ahead(here, board.last)
    drawn = _drawn_jumps(board, view, points)
    tagged = {square for square in cells if square in board.jumps and square not in drawn}
    squares = [
        Square(number, column * CELL, row * CELL, board.jumps[number] if number in tagged else None)
        for number, (row, column) in sorted(cells.items())
    ]
    walked = _walk(board, view, points, view.fresh if view.fresh <= WALKED_ROLLS else 0)
    last_roll = _walk(board, view, points, 1)
    parts: dict[str, Any] = {
        "window": window,
        "squares": squares,
        "dark_squares": "".join(
            f"M{one.x} {one.y}h{CELL}v{CELL}h-{CELL}z" for one in squares if one.number % 2 == 0
        ),
        "dividers": _dividers(board.side, window),
        "ladders": [
            figures.ladder(points[foot], points[top]) for foot, top in drawn.items() if top > foot
        ],
        "snakes": [
            (figures.snake(points[head], points[tail]), order % SKINS)
            for order, (head, tail) in enumerate(
                jump for jump in drawn.items() if jump[1] < jump[0]
            )
        ],
        "near": near if view.mode == "play" else (),
        "hinted": here + int(view.hint) if view.hint else None,
        "barrier": view.findings or (),
        "finish": points.get(board.last),
        "pawn": points[here],
        "via": figures.pairs(walked[1:-1]),
        "trail": figures.line(last_roll) if last_roll else "",
        "listed": sorted(board.jumps.items())[:JUMPS_LISTED] if view.mode == "edit" else [],
    }
    tags = phrase("A number in a tag says where that square leads.") if tagged else None
    zooms = whole and board.side > (EDIT_ZOOM_SIDE if view.mode == "edit" else ZOOM_SIDE)
    return Scene(
        window.box,
        _label(board, here),
        parts,
        sentences(window.note(shape), tags),
        centre(cell) if zooms else None,
    )


def _drawn_jumps(board: Snakes, view: View, points: dict[int, complex]) -> dict[int, int]:
    """Those with both ends in sight. On a crowded board, only the one just taken."""
    jumps = {one: board.jumps[one] for one in sorted(points) if board.jumps.get(one) in points}
    if len(jumps) <= JUMPS_DRAWN:
        return jumps
    landing = view.states[-2] + int(view.moves[-1]) if view.moves else 0
    return {landing: jumps[landing]} if landing in jumps else {}


def _walk(board: Snakes, view: View, points: dict[int, complex], rolls: int) -> list[complex]:
    """The way that the last few rolls went; nothing if it leaves the window."""
    way: list[complex] = []
    for index in range(max(0, len(view.moves) - rolls), len(view.moves)):
        start, end = view.states[index : index + 2]
        landing = start + int(view.moves[index])
        stepped = range(start, landing + 1)
        if any(square not in points for square in (*stepped, end)):
            return []
        way[-1:] = [points[square] for square in stepped]
        if end < landing:
            way[-1:] = figures.spine(points[landing], points[end], _SLIDE_STEPS)
        elif end > landing:
            rise = (points[end] - points[landing]) / _CLIMB_STEPS
            way += [points[landing] + rise * step for step in range(1, _CLIMB_STEPS + 1)]
    return way


def _dividers(side: int, window: Window) -> str:
    """A line between each two rows, with a gap where the track turns up into the next."""
    lines = []
    for row in range(window.top + 1, window.top + window.rows):
        first, last = (1, side) if (side - 1 - row) % 2 else (0, side - 1)
        first, last = max(first, window.left), min(last, window.left + window.columns)
        lines.append(f"M{first * CELL} {row * CELL}H{last * CELL}")
    return "".join(lines)


def _label(board: Snakes, here: int) -> Phrase:
    near = [
        phrase("a ladder from {square} to {end}", square=square, end=end)
        if end > square
        else phrase("a snake from {square} to {end}", square=square, end=end)
        for square in track.ahead(here, board.last)
        if (end := board.jumps.get(square))
    ]
    where = phrase(
        "A {size} board. You are on square {square} of {last}.",
        size=board.summary(),
        square=here,
        last=board.last,
    )
    within = phrase("Within one roll: {jumps}.", jumps=listing(near)) if near else None
    return sentences(where, within)
