"""Mazes in any symbols. Each symbol's role comes from the options, or from how it is used."""

from collections.abc import Iterator

import numpy as np

from solvers.errors import InputError
from solvers.grids.limits import GRID_SIDE
from solvers.puzzles.maze.reading.sketch import (
    GOALS,
    STARTS,
    Corners,
    Sketch,
    corners,
    goal_cells,
    with_ends_for_digits,
)
from solvers.puzzles.maze.walls import Blocks, first_cell
from solvers.text.finding import is_all_grid
from solvers.text.notes import Choice, Notes
from solvers.text.options import Options
from solvers.text.symbols import NoGrid, Symbols, as_option, in_words, read_symbols
from solvers.text.tidy import Text
from solvers.words import Phrase, listing, phrase

ROLES = ("wall", "open", "start", "goal")

# From the likeliest ground to the likeliest wall. Any other symbol lies at the question mark.
_OPENNESS = " .·_-□⬜░O0C?~+|=1@*WX%▒▓■⬛🧱█#"
_PLAIN_GROUND = " .·_-□⬜░0"
_STARTS, _GOALS = STARTS + "@I2MR🟢🐭", GOALS + "TDXZ$*349🔴🏁🧀"
# A symbol with this share of the border is the wall, unless it is plainly ground.
_WALLED = 0.6


def are_named(options: Options) -> bool:
    return any(role in options for role in _roles_by_symbol(options))


def _roles_by_symbol(options: Options) -> list[str]:
    return [role for role in ROLES if role in ROLES[:2] or not options.is_pair(role)]


def read(text: Text, options: Options, is_unusual: bool) -> Sketch:
    """Of the likely legends, the first by which the ends are joined.

    Unless it `is_unusual`, the text has a fault in the usual symbols, which no guess may hide.
    """
    if not is_all_grid(text):
        raise NoGrid
    grid = read_symbols(text, GRID_SIDE)
    if grid.is_ragged:
        raise NoGrid  # spaces are not the ground, so a short row has lost a cell
    named = grid.named_roles(_roles_by_symbol(options), options)
    sketches = [_sketch(grid, legend, options) for legend in _legends(grid, named)]
    roles = sorted(sketches[0].legend.values())
    is_plain = roles.count("wall") == roles.count("open") == 1 and grid.counts.get(".") != 1
    if not (named or is_unusual or is_plain):
        raise NoGrid
    chosen = next((one for one in sketches[:-1] if one.is_joined()), sketches[-1])
    chosen = chosen if len(sketches) == 1 or chosen.is_joined() else sketches[0]
    _say(dict(chosen.legend), named, len(sketches) > 1, options.notes)
    return chosen


def swapping(legend: dict[str, str]) -> Choice:
    """The reading in which walls and ground change places."""
    options = {"wall": as_option(legend, "open"), "open": as_option(legend, "wall")}
    return Choice(phrase("Swap walls and ground"), options)


def _sketch(grid: Symbols, legend: dict[str, str], options: Options) -> Sketch:
    wall, _, start, goal = (grid.where(legend, role) for role in ROLES)
    if np.count_nonzero(start) > 1:
        raise InputError(phrase("the start's symbol is there more than once."), grid.first_line)
    walls = Blocks(wall)
    if all(symbol.lstrip("-").isdigit() or legend[symbol] in ROLES[2:] for symbol in legend):
        sketch = Corners(walls, corners(walls), first_cell(start), goal_cells(goal), legend)
        return with_ends_for_digits(sketch, options)
    return Sketch(walls, walls.openings(), first_cell(start), goal_cells(goal), legend)


def _legends(grid: Symbols, named: dict[str, str]) -> Iterator[dict[str, str]]:
    """The likeliest first."""
    roles = _with_ends(grid, named)
    rest = sorted(
        (symbol for symbol in grid.counts if symbol not in roles),
        key=lambda one: (_openness(one), grid.on_border.get(one, 0)),
    )
    if "wall" in named.values() or "open" in named.values():
        yield roles | dict.fromkeys(rest, "open" if "wall" in named.values() else "wall")
        return
    common = [one for one in rest if grid.counts[one] > 1]
    is_a_word = len(grid.cells) < 2 or 5 * (len(rest) - len(common)) > grid.cells.size
    if is_a_word or (len(common) < 2 and not (common and len(roles) > 1)):
        raise NoGrid
    # A lone symbol that marks no end is a thing on the ground.
    roles |= dict.fromkeys((one for one in rest if one not in common), "open")
    fence = max(common, key=lambda one: grid.on_border.get(one, 0))
    is_fenced = grid.on_border.get(fence, 0) >= _WALLED * sum(grid.on_border.values())
    is_all_round = len(roles) > 1 and set(grid.on_border) == {fence}
    is_fenced &= (fence not in _PLAIN_GROUND or (is_all_round and fence == "0")) and (
        len(common) > 1 or _openness(fence) > _openness("?")
    )
    walls = [[fence]] if is_fenced else []
    if is_fenced and len(common) == 3 and grid.counts[fence] <= grid.on_border[fence]:
        walls = [[fence, one] for one in common[::-1] if one != fence] + walls  # it is only a frame
    walls += [common[1:], common[-1:]] if len(common) > 1 else [[]] * (not is_fenced)
    if set(common[1:]) <= set("+-|#") and len(common) > 3:
        walls.insert(0, common[1:])  # lines, where each is a cell wide
    if len(common) == 2 and common[0] not in " ." and "#" not in common:
        walls += [common[:1], common[1:]]  # neither is plainly the one or the other
    for chosen in dict.fromkeys(map(tuple, walls)):
        yield roles | dict.fromkeys(common, "open") | dict.fromkeys(chosen, "wall")


def _with_ends(grid: Symbols, named: dict[str, str]) -> dict[str, str]:
    """A symbol that stands once marks an end: by its usual meaning, or else in reading order."""
    roles = dict(named)
    singles = [one for one, n in grid.counts.items() if n == 1 and one not in _PLAIN_GROUND]
    singles = singles if len(singles) == 2 else [one for one in singles if one != "#"]
    if len(singles) == 2 and all(map(str.isdecimal, singles)) and not named:
        return dict(zip(sorted(singles, key=int), ROLES[2:], strict=True))
    if {one.upper() for one in singles} == {"X", "Y"} and not named:
        return dict(zip(sorted(singles, key=str.upper), ROLES[2:], strict=True))
    has_exit = "X" in map(str.upper, singles)  # then E is the entrance
    for role, usual in (("start", _STARTS + "E" * has_exit), ("goal", _GOALS)):
        fitting = [one for one in singles if one not in roles and _index(usual, one) >= 0]
        if fitting and role not in roles.values():
            roles[min(fitting, key=lambda one: _index(usual, one))] = role
    strangers = [one for one in singles if one not in roles]
    missing = [role for role in ROLES[2:] if role not in roles.values()]
    if len(strangers) == len(missing):
        roles |= zip(strangers, missing, strict=True)
    return roles


def _index(symbols: str, symbol: str) -> int:
    return symbols.find(symbol.upper()) if len(symbol) == 1 else -1


def _openness(symbol: str) -> int:
    return index if (index := _index(_OPENNESS, symbol)) >= 0 else _OPENNESS.index("?")


def _say(legend: dict[str, str], named: dict[str, str], has_rivals: bool, notes: Notes) -> None:
    def guessed(role: str) -> list[Phrase]:
        return [in_words(one) for one in legend if legend[one] == role and one not in named]

    if (walls := guessed("wall")) and "open" not in named.values():
        said = phrase(
            "The walls were taken to be {walls}, and the ground {ground}.",
            walls=listing(walls),
            ground=listing(guessed("open")),
        )
        is_doubt = has_rivals or len(guessed("open")) > 1
        (notes.doubt if is_doubt else notes.guess)(said, swapping(legend))
    for symbol in guessed("start"):
        notes.guess(phrase("The start was taken to be {symbol}.", symbol=symbol))
    for symbol in guessed("goal"):
        notes.guess(phrase("The goal was taken to be {symbol}.", symbol=symbol))
