"""What the puzzles on a grid of marked and plain cells share: text, links, painting and sizes."""

import struct
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.building.editing import Cell, Edit
from solvers.building.generating import square_sizes
from solvers.errors import InputError
from solvers.grids.limits import GRID_SIDE
from solvers.text.grid import write_characters
from solvers.text.options import Options
from solvers.words import Phrase, as_written, phrase

Mask = NDArray[np.bool_]

LEAST_GENERATED_SIDE, MOST_GENERATED_SIDE = 3, 100
SIZE = square_sizes((5, 7, 9, 12, 20, 40), 7)
LEVEL_SIZES = {"easy": {"size": "7x7"}, "medium": {"size": "9x9"}, "hard": {"size": "12x12"}}

_HEADER = struct.Struct(">BHH")  # the kind's one option, rows, columns


class MarkedCells(Sequence[Cell]):
    """A mask's cells in reading order, made only as they are asked for: there can be millions."""

    def __init__(self, mask: Mask) -> None:
        self._indexes, self._columns = np.flatnonzero(mask), mask.shape[1]

    def __len__(self) -> int:
        return len(self._indexes)

    def __iter__(self) -> Iterator[Cell]:
        return (divmod(index, self._columns) for index in self._indexes.data)

    def __getitem__(self, position: Any) -> Any:
        if isinstance(position, slice):
            return [self[one] for one in range(len(self))[position]]
        return divmod(self._indexes.item(position), self._columns)


def dimensions(mask: Mask) -> Phrase:
    return as_written("{}×{}".format(*mask.shape))


def write(mask: Mask, plain: str, marked: str, option: str) -> str:
    """The size line is never left out, so that no first row can be taken for one."""
    letters = np.where(mask, np.uint8(ord(marked)), np.uint8(ord(plain)))
    return "{} {}\n{}{}".format(*mask.shape, write_characters(letters), option).rstrip("\n")


def pack(mask: Mask, option: bool) -> bytes:
    """The header, then a bit for each cell in reading order."""
    return _HEADER.pack(option, *mask.shape) + np.packbits(mask).tobytes()


def unpack(data: bytes) -> tuple[Mask, bool]:
    option, rows, columns = _HEADER.unpack_from(data.ljust(_HEADER.size, b"\0"))
    fits = 0 < rows <= GRID_SIDE and 0 < columns <= GRID_SIDE
    if option > 1 or not fits or len(data) != _HEADER.size + (rows * columns + 7) // 8:
        raise InputError(phrase("this link does not hold a grid."))
    bits = np.unpackbits(np.frombuffer(data, np.uint8, offset=_HEADER.size), count=rows * columns)
    return bits.view(np.bool_).reshape(rows, columns), bool(option)


def edited(mask: Mask, change: Edit) -> Mask:
    match change.verb:
        case "size":
            rows, columns = change.size(1, GRID_SIDE)
            kept = mask[:rows, :columns]
            return np.pad(kept, ((0, rows - kept.shape[0]), (0, columns - kept.shape[1])))
        case "stroke":
            return _painted(mask, change)
        case "clear":
            return np.zeros_like(mask)
    raise change.unknown()


def _painted(mask: Mask, change: Edit) -> Mask:
    if change.tool not in ("mark", "erase"):
        raise InputError(phrase("choose a tool that paints first."))
    cells, painted = change.cells(*mask.shape), mask.copy()
    tap = change.is_tap
    for cell in cells:
        painted[cell] = change.tool == "mark" and not (tap and mask[cell])
    return painted


def generated_shape(options: Options) -> tuple[int, int]:
    return options.size(LEAST_GENERATED_SIDE, MOST_GENERATED_SIDE)


def size_like(mask: Mask) -> dict[str, str]:
    rows, columns = np.clip(mask.shape, LEAST_GENERATED_SIDE, MOST_GENERATED_SIDE)
    return {"size": f"{rows}x{columns}"}


def share_of(pars: range, low: float, high: float) -> range:
    """The pars between two fractions of the way along; never none."""
    first = int(len(pars) * low)
    return pars[first : max(first + 1, int(len(pars) * high))]
