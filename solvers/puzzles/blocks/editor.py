"""The visual editor for sliding blocks."""

from collections.abc import Sequence
from dataclasses import replace

from solvers.building.editing import Cell, Edit
from solvers.pieces.editing import Editor, changed, free_cells, led_by, spanned, unused_name
from solvers.pieces.tracks import Piece, patches
from solvers.puzzles.blocks.cast import names_for
from solvers.puzzles.blocks.rules import Blocks


class BlocksEditor(Editor[Blocks]):
    def __call__(self, tray: Blocks, change: Edit) -> Blocks:
        after = super().__call__(tray, change)
        return _with_goal(after, after.own_goal) if after.own_goal else after

    def stroked(self, tray: Blocks, change: Edit, cells: Sequence[Cell]) -> Blocks:
        if change.tool != "goal":
            return super().stroked(tray, change, cells)
        (row, column), hero = change.points()[-1], tray.pieces[0]
        return _with_goal(tray, (round(row - hero.height / 2), round(column - hero.width / 2)))

    def drawn(self, tray: Blocks, change: Edit, cells: Sequence[Cell]) -> Blocks:
        if change.tool == "shape":
            crossed = patches(free_cells(tray).intersection(cells))
            covered = next(patch for patch in crossed if cells[0] in patch)
        else:
            covered = spanned(tray, change, cells[0])
        piece = Piece.over("", covered)
        return changed(tray, piece._replace(name=unused_name(tray, names_for(piece.shape))))

    def crowned(self, tray: Blocks, piece: Piece) -> Blocks:
        return led_by(tray, piece)


def _with_goal(tray: Blocks, corner: Cell) -> Blocks:
    """As near to `corner` as the hero fits."""
    hero = tray.pieces[0]
    row = max(0, min(corner[0], tray.rows - hero.height))
    return replace(tray, own_goal=(row, max(0, min(corner[1], tray.columns - hero.width))))
