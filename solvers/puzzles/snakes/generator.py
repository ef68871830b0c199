"""Boards on which the roll that gets furthest is a trap.

A few snakes and ladders fix the par. The rest are added one at a time, each the most misleading
and least tangled of several that leave the par as it is.
"""

import math
from itertools import combinations
from random import Random

from solvers.building.generating import Generator, Setting, square_sizes
from solvers.errors import InputError
from solvers.puzzles.snakes import track
from solvers.puzzles.snakes.rules import Snakes
from solvers.search.budget import Budget
from solvers.text.options import Options
from solvers.words import phrase

SMALLEST_SIDE, LARGEST_SIDE = 5, 16

Jump = tuple[int, int]

_ROLES = {"hazards": phrase("Are hazards"), "shortcuts": phrase("May be shortcuts")}
# Each level's par, as a share of the par of an empty board.
_SHARES = {"easy": 0.45, "medium": 0.5, "hard": 0.55}
_BOARD_TRIES, _ROUTE_TRIES, _CHOICES = 10, 400, 50
# Not every time, or the player would know to look for the snake.
_SHORTCUT_CHANCE = 0.65
# A greedy player losing more rolls than this makes a board no better.
_ENOUGH_LOST = 3
# In cells: two snakes or ladders that come closer than this are tangled.
_CLEARANCE = 0.75


class SnakesGenerator(Generator[Snakes]):
    settings = (
        square_sizes((5, 6, 7, 8, 10, 12), 8),
        Setting("snakes", phrase("Snakes"), _ROLES, "shortcuts"),
    )
    level_options = {
        "easy": {"size": "6x6", "snakes": "hazards"},
        "medium": {"size": "8x8", "snakes": "hazards"},
        "hard": {"size": "10x10", "snakes": "shortcuts"},
    }

    def pars(self, options: Options, budget: Budget) -> range:
        return range(1, _empty_par(_side(options)) + 1)

    def level_pars(self, options: Options, level: str, budget: Budget) -> range:
        first = round(_empty_par(_side(options)) * _SHARES[level])
        return range(first, first + 2)

    def options_like(self, puzzle: Snakes) -> dict[str, str]:
        side = min(max(puzzle.side, SMALLEST_SIDE), LARGEST_SIDE)
        return {"size": f"{side}x{side}"}

    def random(self, rng: Random, options: Options, budget: Budget) -> Snakes:
        par = rng.choice(self.level_pars(options, "medium", budget))
        return self.with_par(rng, options, par, budget)

    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> Snakes:
        side = _side(options)
        shortcuts = options.choice("snakes", list(_ROLES), "") == "shortcuts"
        down_a_snake = shortcuts and rng.random() < _SHORTCUT_CHANCE
        for _ in range(_BOARD_TRIES):
            jumps = _filled(rng, side, _route(rng, side, par, down_a_snake), par, budget)
            if par == 1 or greedy_rolls(jumps, side * side) > par:
                break
        return Snakes(side, jumps)


def greedy_rolls(jumps: track.Jumps, last: int) -> int:
    """The rolls taken by always ending as far on as possible; `last` if that never arrives."""
    square, rolls = 1, 0
    while square != last and rolls < last:
        square = max(jumps.get(landing, landing) for landing in track.ahead(square, last))
        rolls += 1
    return rolls


def _side(options: Options) -> int:
    rows, columns = options.size(SMALLEST_SIDE, LARGEST_SIDE)
    if rows != columns:
        square = f"{rows}x{rows}"
        raise InputError(phrase("the board must be square, such as {size}.", size=square))
    return rows


def _empty_par(side: int) -> int:
    return math.ceil((side * side - 1) / len(track.FACES))


def _par(jumps: track.Jumps, side: int) -> int | None:
    return track.rolls_left(jumps, side * side).get(1)


def _needs_a_snake(jumps: track.Jumps, side: int, par: int) -> bool:
    return _par({foot: top for foot, top in jumps.items() if top > foot}, side) != par


def _route(rng: Random, side: int, par: int, down_a_snake: bool) -> dict[int, int]:
    """A few snakes and ladders that give exactly this par."""
    last = side * side
    for attempt in range(_ROUTE_TRIES):
        if down_a_snake and attempt < _ROUTE_TRIES * 3 // 4:
            chosen = _zigzag(rng, side)
        else:
            chosen = [_any_jump(rng, side, True) for _ in range(rng.randint(1, 1 + side // 3))]
        jumps = dict(chosen)
        apart = len({square for jump in chosen for square in jump}) == 2 * len(chosen)
        clear = apart and not any(_tangled(*pair, side) for pair in combinations(chosen, 2))
        if clear and _par(jumps, side) == par:
            has_snake = any(end < entrance for entrance, end in chosen)
            if not has_snake or _needs_a_snake(jumps, side, par):
                return jumps
    # One ladder within the first roll always does it.
    top = last - len(track.FACES) * (par - 1)
    return {} if par == _empty_par(side) else {rng.randint(2, 5): top}


def _zigzag(rng: Random, side: int) -> list[Jump]:
    """A ladder that overshoots the foot of a second, and a snake that leads back to it."""
    last = side * side
    while True:
        foot = rng.randint(2, last // 4)
        top = rng.randint(last // 2, 2 * last // 3)
        head = top + rng.randint(1, side)
        second_foot = rng.randint(last // 3 + 2, max(last // 3 + 2, top - side // 2))
        tail = second_foot - rng.randint(1, side // 2 + 1)
        second_top = rng.randint(min(head + side, last - 1), last - 1)
        jumps = [(foot, top), (head, tail), (second_foot, second_top)]
        if all(_is_upright(jump, side) for jump in jumps):
            return jumps


def _is_upright(jump: Jump, side: int) -> bool:
    """One that lies along a row, or nearly so, is hard to read."""
    (row, column), (end_row, end_column) = (track.cell_of(square, side) for square in jump)
    return abs(column - end_column) <= abs(row - end_row) + 1 and row != end_row


def _any_jump(rng: Random, side: int, ladder: bool) -> Jump:
    while True:
        low, high = sorted(rng.sample(range(2, side * side), 2))
        length = math.dist(track.cell_of(low, side), track.cell_of(high, side))
        if _is_upright((low, high), side) and (1.4 if ladder else 2) <= length <= 0.6 * side + 1:
            return (low, high) if ladder else (high, low)


def _filled(rng: Random, side: int, route: track.Jumps, par: int, budget: Budget) -> dict[int, int]:
    jumps, each = dict(route), side * 2 // 3 - (side < 8)
    ladders = sum(end > entrance for entrance, end in jumps.items())
    snakes = len(jumps) - ladders

    def merit(jump: Jump) -> float:
        lost = min(greedy_rolls({**jumps, jump[0]: jump[1]}, side * side) - par, _ENOUGH_LOST)
        return 0.8 * lost - sum(_tangled(jump, other, side) for other in jumps.items())

    for ladder in [True] * (each - ladders) + [False] * (each - snakes):
        budget.check()
        used = {*jumps, *jumps.values()}
        offered = (_any_jump(rng, side, ladder) for _ in range(_CHOICES))
        for entrance, end in sorted(filter(used.isdisjoint, offered), key=merit, reverse=True):
            trial = {**jumps, entrance: end}
            if _par(trial, side) == par and _needs_a_snake(trial, side, par) == bool(snakes):
                jumps = trial
                break
    return jumps


def _tangled(one: Jump, other: Jump, side: int) -> bool:
    """Whether the two cross, or an end of one lies on the other."""
    first, second = ([complex(*track.cell_of(end, side)) for end in jump] for jump in (one, other))
    straddles = []
    for (start, end), ends in ((first, second), (second, first)):
        # In this frame the jump runs from 0 to 1 along the real axis.
        points = [(point - start) / (end - start) for point in ends]
        gaps = (abs(point - min(max(point.real, 0), 1)) for point in points)
        if min(gaps) * abs(end - start) < _CLEARANCE:
            return True
        straddles.append(points[0].imag * points[1].imag < 0)
    return all(straddles)
