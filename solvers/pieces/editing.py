"""Placing, dragging, turning and removing pieces in the builder."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import floor
from typing import Generic, TypeVar

from solvers.building.editing import Cell, Edit, read_drag
from solvers.errors import InputError
from solvers.pieces.rules import Tray
from solvers.pieces.tracks import Piece, rectangle
from solvers.words import phrase

T = TypeVar("T", bound=Tray)

SMALLEST_SIDE = 2


class Editor(ABC, Generic[T]):
    """Pieces keep their names through every edit, so one that waits in a queue finds its piece."""

    @abstractmethod
    def drawn(self, tray: T, change: Edit, cells: Sequence[Cell]) -> T:
        """After a stroke that began on an empty cell."""

    @abstractmethod
    def crowned(self, tray: T, piece: Piece) -> T:
        """With this piece as the hero."""

    def resized(self, tray: T, rows: int, columns: int) -> T:
        """Whatever no longer fits goes. The hero moves in instead."""
        hero = tray.pieces[0]
        if hero.height > rows or hero.width > columns:
            raise InputError(phrase("{piece} would not fit.", piece=tray.title(0)))
        row, column = hero.corner
        hero = hero.at((min(row, rows - hero.height), min(column, columns - hero.width)))
        room = set(rectangle(rows, columns)) - set(hero.cells)
        others = (piece for piece in tray.pieces[1:] if room.issuperset(piece.cells))
        return replace(
            tray, rows=rows, columns=columns, walls=tray.walls & room, pieces=(hero, *others)
        )

    def __call__(self, tray: T, change: Edit) -> T:
        match change.verb:
            case "size":
                return self.resized(tray, *change.size(SMALLEST_SIDE, tray.largest_side))
            case "clear":
                return replace(tray, walls=frozenset(), pieces=tray.pieces[:1])
            case "drag":
                return self._dragged(tray, *read_drag(change.detail))
            case "stroke":
                cells = change.cells(tray.rows, tray.columns)
                return self.stroked(tray, change, cells) if cells else tray
        raise change.unknown()

    def stroked(self, tray: T, change: Edit, cells: Sequence[Cell]) -> T:
        touched = [piece for piece in tray.pieces if not set(piece.cells).isdisjoint(cells)]
        under = next((piece for piece in touched if cells[0] in piece.cells), None)
        if change.tool == "remove":
            return replace(without(tray, touched), walls=tray.walls.difference(cells))
        if change.tool == "wall":
            if change.is_tap and cells[0] in tray.walls:
                return replace(tray, walls=tray.walls.difference(cells))
            return replace(tray, walls=tray.walls | free_cells(tray).intersection(cells))
        if change.tool == "hero":
            return self.crowned(tray, under) if under else tray
        if under:
            return self.turned(tray, under, cells[0])
        return tray if cells[0] in tray.walls else self.drawn(tray, change, cells)

    def turned(self, tray: T, piece: Piece, pivot: Cell) -> T:
        """By a quarter, as near to the tapped cell as it fits."""
        after = Piece.over(piece.name, ((column, -row) for row, column in piece.shape))
        if after.shape == piece.shape:
            return tray
        room = free_cells(tray).union(piece.cells)
        options = [
            option
            for option in map(after.at, rectangle(tray.rows, tray.columns))
            if room.issuperset(option.cells) and not set(option.cells).isdisjoint(piece.cells)
        ]
        if not options:
            raise InputError(phrase("{piece} has no room to turn.", piece=_title(tray, piece)))
        best = min(options, key=lambda one: (pivot not in one.cells, one.corner != piece.corner))
        return changed(tray, best)

    def _dragged(self, tray: T, name: str, corner: Cell) -> T:
        """Off the board, a piece is removed. On another of its shape, the two swap."""
        if not (piece := next((one for one in tray.pieces if one.name == name), None)):
            return tray
        if set(piece.at(corner).cells).isdisjoint(rectangle(tray.rows, tray.columns)):
            return without(tray, [piece])
        row = min(max(corner[0], 0), tray.rows - piece.height)
        column = min(max(corner[1], 0), tray.columns - piece.width)
        moved = piece.at((row, column))
        if free_cells(tray).union(piece.cells).issuperset(moved.cells):
            return changed(tray, moved)
        for other in tray.pieces:
            if other.cells == moved.cells:
                return changed(tray, moved, other.at(piece.corner))
        raise InputError(phrase("{piece} has no room there.", piece=_title(tray, piece)))


def free_cells(tray: Tray) -> set[Cell]:
    taken = (piece.cells for piece in tray.pieces)
    return set(rectangle(tray.rows, tray.columns)).difference(tray.walls, *taken)


def changed(tray: T, *pieces: Piece) -> T:
    """With these pieces, in place of any that have their names."""
    named = {piece.name: piece for piece in (*tray.pieces, *pieces)}
    return replace(tray, pieces=tuple(named.values()))


def without(tray: T, pieces: Sequence[Piece]) -> T:
    if list(pieces) == [tray.pieces[0]]:
        raise InputError(phrase("{piece} has to stay on the board.", piece=tray.title(0)))
    others = (piece for piece in tray.pieces[1:] if piece not in pieces)
    return replace(tray, pieces=(tray.pieces[0], *others))


def led_by(tray: T, hero: Piece) -> T:
    return replace(tray, pieces=(hero, *(piece for piece in tray.pieces if piece != hero)))


def unused_name(tray: Tray, names: Iterable[str]) -> str:
    used = {piece.name for piece in tray.pieces}
    return next(name for name in names if name not in used)


def spanned(tray: Tray, change: Edit, first: Cell, is_line: bool = False) -> list[Cell]:
    """The largest free rectangle from a stroke's first cell toward its last point."""
    last, free = [floor(part) for part in change.points()[-1]], free_cells(tray)
    boxes = [
        [
            (r, c)
            for r in range(min(row, first[0]), max(row, first[0]) + 1)
            for c in range(min(column, first[1]), max(column, first[1]) + 1)
        ]
        for row, column in sorted(free)
        if min(first[0], last[0]) <= row <= max(first[0], last[0])
        and min(first[1], last[1]) <= column <= max(first[1], last[1])
        and not (is_line and row != first[0] and column != first[1])
    ]
    return max(filter(free.issuperset, boxes), key=len)


def _title(tray: Tray, piece: Piece) -> str:
    return tray.title(tray.pieces.index(piece))
