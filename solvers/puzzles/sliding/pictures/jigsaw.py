"""Boards whose tiles make a picture."""

import base64
from collections.abc import Sequence

import cv2
import numpy as np

from solvers.drawing.scene import CELL
from solvers.errors import InputError
from solvers.pictures import framing
from solvers.pictures.decoding import Pixels, decoded
from solvers.pictures.ruling import Ruling, Size, refined, rulings
from solvers.pictures.squaring import squared
from solvers.puzzles.sliding.limits import SLIDING_SIDE
from solvers.puzzles.sliding.pictures.assembling import TILE, Assembly, assembled
from solvers.puzzles.sliding.rules import Sliding
from solvers.reading import Picture
from solvers.text.notes import Choice, Notes
from solvers.text.options import Options
from solvers.words import phrase

USUAL_SIZES = ((3, 3), (4, 4), (5, 5))
_SIDE, _SHOWN_CELL = 1000, 200
_PLACES = 6
_QUICK, _THOROUGH = 100, 80_000  # orders kept in a search; and that times the tiles
_LEAST_SHADES = 30  # that fill a picture, for it to be more than a drawing
_LEAST_FIT = 0.35
_RIVAL, _LOOSE = 0.4, 0.35  # of cost, within which another order or another place may be right
_UNSOLVABLE = 1.0  # what it costs for an order to be out of reach


def size_choices(but: Size | None = None) -> list[Choice]:
    sizes = (n for n in range(3, 7) if (n, n) != but)
    return [Choice(phrase("{n}×{n}", n=n), {"cut": f"{n}x{n}"}) for n in sizes]


def read_jigsaw(pixels: Pixels, is_marked: bool, options: Options) -> Picture[Sliding] | None:
    """Without the option `cut`, only if the tiles plainly fit together. If a person marked the
    board's corners, `pixels` are what lies between them."""
    pixels, notes = framing.shrunk(pixels, _SIDE), options.notes
    if "cut" not in options and _shades(pixels) < _LEAST_SHADES:
        return None
    sizes = [options.size(2, SLIDING_SIDE, "cut")] if "cut" in options else USUAL_SIZES
    flat, matrix = (pixels, np.eye(3)) if is_marked else squared(pixels)
    ruling, assembly = _best_place(flat, sizes, is_marked)
    if "cut" not in options and assembly.fit < _LEAST_FIT:
        return None
    if not is_marked:
        outline = cv2.perspectiveTransform(ruling.corners[None], np.linalg.inv(matrix))[0]
        notes.photo = framing.photo_of(pixels, outline)
    rows, columns = ruling.size
    size = columns * TILE, rows * TILE
    finished = _finished(options, size) if "finished" in options else None
    beam = _THOROUGH // (rows * columns)
    assembly = assembled(framing.cut_out(flat, ruling.box, size), rows, columns, beam, finished)
    puzzle = _board(ruling.size, assembly, notes)
    said = phrase(
        "It was cut into {rows}×{columns} tiles. Other sizes:", rows=rows, columns=columns
    )
    notes.guess(said, *size_choices(ruling.size))
    shown = framing.cut_out(flat, ruling.box, (columns * _SHOWN_CELL, rows * _SHOWN_CELL))
    sureness = float(np.interp(assembly.fit, (_LEAST_FIT, 0.65), (0.45, 0.85)))
    return Picture(puzzle, (0, 0, columns * CELL, rows * CELL), framing.jpeg_uri(shown), sureness)


def _finished(options: Options, size: tuple[int, int]) -> Pixels:
    try:
        data = base64.b64decode(options.text("finished"), validate=True)
    except ValueError:
        raise InputError(phrase("finished must be a picture file in base64.")) from None
    return np.asarray(cv2.resize(decoded(data), size, interpolation=cv2.INTER_AREA), np.uint8)


def _shades(pixels: Pixels) -> int:
    coarse = (pixels[::4, ::4] >> 4).reshape(-1, 3) @ (256, 16, 1)
    return int(np.count_nonzero(np.bincount(coarse) > len(coarse) / 1000))


def _best_place(pixels: Pixels, sizes: Sequence[Size], is_marked: bool) -> tuple[Ruling, Assembly]:
    whole = [Ruling(size, (0, 0, *pixels.shape[1::-1]), 0.3) for size in sizes]
    least = 0.8 if is_marked else 0.4
    found = rulings(pixels, sizes, _PLACES // len(sizes), least, stretch=(0.65, 2.1))
    places = [
        refined(pixels, refined(pixels, one, 0.05), 0.015, outer=0.3)
        for one in found
        if one.strength > 0.7 * found[0].strength
    ]
    tried = []
    for place in whole + places:
        rows, columns = place.size
        tiles = framing.cut_out(pixels, place.box, (columns * TILE, rows * TILE))
        tried.append((place, assembled(tiles, rows, columns, _QUICK)))
    # A part of a board fits together too, but has fewer seams.
    return max(tried, key=lambda one: one[1].fit * len(one[1].holds) ** 0.6 + 2 * one[0].strength)


def _board(size: Size, assembly: Assembly, notes: Notes) -> Sliding:
    """Tiles are numbered in the order of their homes."""

    def numbered(order: np.ndarray) -> Sliding:
        start = np.zeros_like(order)
        start[order[order != assembly.gap]] = range(1, len(order))
        return Sliding(*size, tuple(start.tolist()), tuple(start[order].tolist()))

    near = assembly.costs < assembly.costs[0] + _UNSOLVABLE + _RIVAL
    orders = assembly.orders[near][:50]
    costs = assembly.costs[: len(orders)] + [
        _UNSOLVABLE * (not numbered(one).solvable) for one in orders
    ]
    order = orders[costs.argmin()]
    is_doubtful = assembly.holds < _LOOSE
    is_doubtful[order[(orders[costs < costs.min() + _RIVAL] != order).any(axis=0)]] = True
    puzzle = numbered(order)
    notes.doubt(
        phrase(
            "The tiles were fitted together to make the goal. See that its picture is whole. "
            "If it is not, tap two of its tiles to swap them."
        ),
        Choice(phrase("Show the goal"), edit="tool:goal"),
        picks=[
            tile for tile, doubt in zip(puzzle.start, is_doubtful, strict=True) if tile and doubt
        ],
    )
    return puzzle
