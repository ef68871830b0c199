"""The car park's visual editor."""

from collections.abc import Sequence

from solvers.building.editing import Cell, Edit
from solvers.errors import InputError
from solvers.pieces.editing import Editor, changed, free_cells, led_by, spanned, unused_name
from solvers.pieces.reading import LETTERS
from solvers.pieces.tracks import Piece
from solvers.puzzles.traffic.rules import Traffic
from solvers.words import phrase

_MUST_LIE_ALONG = phrase("the red car must lie along a row, since it leaves to the right.")


class TrafficEditor(Editor[Traffic]):
    def drawn(self, tray: Traffic, change: Edit, cells: Sequence[Cell]) -> Traffic:
        covered = spanned(tray, change, cells[0], is_line=True)
        if len(covered) == 1:
            row, column = cells[0]
            beside = (row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)
            covered += [cell for cell in beside if cell in free_cells(tray)][:1]
        if len(covered) == 1:
            raise InputError(phrase("a car needs two empty cells side by side."))
        return changed(tray, Piece.over(car_name(tray), covered))

    def turned(self, tray: Traffic, piece: Piece, pivot: Cell) -> Traffic:
        if piece == tray.pieces[0]:
            raise InputError(_MUST_LIE_ALONG)
        return super().turned(tray, piece, pivot)

    def crowned(self, tray: Traffic, piece: Piece) -> Traffic:
        if piece.height > 1:
            raise InputError(_MUST_LIE_ALONG)
        return led_by(tray, piece)


def car_name(tray: Traffic) -> str:
    """Those that could be taken for the red car come last."""
    return unused_name(tray, sorted(LETTERS, key="XA".__contains__))
