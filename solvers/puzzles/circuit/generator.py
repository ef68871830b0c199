"""Circuits whose cheapest repair winds about, so that the straight way costs more."""

import heapq
from bisect import bisect_left
from functools import lru_cache
from random import Random

import numpy as np

from solvers.building.generating import Generator, Setting
from solvers.errors import InputError
from solvers.puzzles.circuit import repair_search
from solvers.puzzles.circuit.repair_search import Wires
from solvers.puzzles.circuit.rules import Circuit
from solvers.search.budget import Budget
from solvers.text.options import Options
from solvers.words import as_written, phrase

SMALLEST_SIDE, LARGEST_SIDE = 2, 500

_SIZES = {
    size: as_written(size.replace("x", "×"))
    for size in ("4x4", "6x6", "7x7", "9x7", "12x12", "20x20")
}
_ROUTES = {"direct": phrase("Direct"), "winding": phrase("Winding")}
# Each level's par, as a share of the highest.
_SHARES = {"easy": 0.4, "medium": 0.45, "hard": 0.45}
# Winding makes this many trials, or on a large board as many as search this many tiles in all.
_TRIALS, _TILES_SEARCHED = 700, 45_000


class CircuitGenerator(Generator[Circuit]):
    settings = (
        Setting("size", phrase("Size"), _SIZES, "7x7"),
        Setting("route", phrase("Route"), _ROUTES, "winding"),
    )
    level_options = {
        "easy": {"size": "4x4", "route": "direct"},
        "medium": {"size": "6x6", "route": "winding"},
        "hard": {"size": "9x7", "route": "winding"},
    }

    def pars(self, options: Options, budget: Budget) -> range:
        return range(1, max(_size(options)) + 1)

    def level_pars(self, options: Options, level: str, budget: Budget) -> range:
        first = max(1, round(max(_size(options)) * _SHARES[level]))
        return range(first, first + (2 if level == "hard" else 1))

    def options_like(self, puzzle: Circuit) -> dict[str, str]:
        rows, columns = (min(max(side, SMALLEST_SIDE), LARGEST_SIDE) for side in puzzle.wires.shape)
        if not repair_search.can_be_joined(rows, columns):
            columns += 1 if columns < LARGEST_SIDE else -1
        return {"size": f"{rows}x{columns}"}

    def random(self, rng: Random, options: Options, budget: Budget) -> Circuit:
        par = rng.choice(self.level_pars(options, "medium", budget))
        return self.with_par(rng, options, par, budget)

    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> Circuit:
        winding = options.choice("route", list(_ROUTES), "") == "winding"
        wires = _scattered(rng, _size(options), par, budget)
        return Circuit(_wound(rng, wires, par, budget) if winding else wires)


def _size(options: Options) -> tuple[int, int]:
    rows, columns = options.size(SMALLEST_SIDE, LARGEST_SIDE)
    if not repair_search.can_be_joined(rows, columns):
        raise InputError(
            phrase(
                "no {rows}x{columns} circuit can be lit: rows + columns must be even.",
                rows=rows,
                columns=columns,
            )
        )
    return rows, columns


def useful_tiles(shape: tuple[int, ...]) -> Wires:
    """Current keeps to corners of one colour, so each tile has just one way to carry it."""
    return np.add.outer(np.arange(shape[0]), np.arange(shape[1])) % 2 == 0


def _scattered(rng: Random, shape: tuple[int, int], par: int, budget: Budget) -> Wires:
    """Make tiles useful in a random order. Each lowers the par by one at most."""
    tiles, useful = shape[0] * shape[1], useful_tiles(shape)
    keys = np.frombuffer(rng.randbytes(4 * tiles), "<u4").copy()
    keys[[0, -1]] = 0  # every route crosses these two, so a turn there would be a giveaway
    ranks = keys.argsort(kind="stable").argsort().reshape(shape)

    def first_at_most(turns: int) -> int:
        def is_that_cheap(made: int) -> bool:
            return (
                len(repair_search.cheapest_repair((ranks < made) == useful, budget).turns) <= turns
            )

        return bisect_left(range(tiles + 1), True, key=is_that_cheap)

    # Of the boards with this par, the one that is nearest to half useful looks least contrived.
    made = min(max(tiles // 2, first_at_most(par)), first_at_most(par - 1) - 1)
    return (ranks < made) == useful


def _wound(rng: Random, wires: Wires, par: int, budget: Budget) -> Wires:
    """Turn tiles at random, keeping each change that leaves the par and no shorter best route."""
    trials, useful = min(_TRIALS, _TILES_SEARCHED // wires.size), useful_tiles(wires.shape)
    if not trials:
        return wires
    gaps = (wires != useful).ravel().tolist()
    _, length = best_route(gaps, *wires.shape)
    for _ in range(trials):
        budget.check()
        trial = gaps[:]
        for tile in rng.choices(range(1, wires.size - 1), k=rng.randint(1, 3)):
            trial[tile] = not trial[tile]
        turns, wires_crossed = best_route(trial, *wires.shape)
        if turns == par and wires_crossed >= length:
            gaps, length = trial, wires_crossed
    return np.reshape(gaps, wires.shape) != useful


def best_route(gaps: list[bool], rows: int, columns: int) -> tuple[int, int]:
    """The fewest turns, and the fewest wires on a route with that many. A gap needs a turn."""
    links = links_of(rows, columns)
    heap, settled = [(0, 0, 0)], set()
    while True:
        turns, length, corner = heapq.heappop(heap)
        if corner == len(links) - 1:
            return turns, length
        if corner not in settled:
            settled.add(corner)
            for tile, other in links[corner]:
                if other not in settled:
                    heapq.heappush(heap, (turns + gaps[tile], length + 1, other))


@lru_cache(maxsize=4)
def links_of(rows: int, columns: int) -> list[list[tuple[int, int]]]:
    """For each corner in reading order: the tiles that can carry current from it, and where to."""
    links: list[list[tuple[int, int]]] = [[] for _ in range((rows + 1) * (columns + 1))]
    for tile in range(rows * columns):
        row, column = divmod(tile, columns)
        rises = (row + column) % 2
        upper, lower = tile + row + rises, tile + row + columns + 2 - rises
        links[upper].append((tile, lower))
        links[lower].append((tile, upper))
    return links
