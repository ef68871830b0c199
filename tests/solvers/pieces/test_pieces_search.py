"""The plain search, the compiled one and the atlas agree, and claim only what they prove."""

from collections import deque
from itertools import pairwise
from random import Random

import pytest

from solvers.pieces import atlas, search, spreading
from solvers.pieces.editing import changed, free_cells
from solvers.pieces.spreading import CompiledSpread, Spread
from solvers.pieces.tracks import Piece, rectangle
from solvers.puzzles import get_kind
from solvers.puzzles.blocks.game import ANY, CLASSIC
from solvers.puzzles.blocks.rules import Blocks
from solvers.puzzles.traffic.game import MIXED
from solvers.puzzles.traffic.rules import Traffic
from solvers.search.budget import Budget
from solvers.solving import solve

MARKS = "BCDEFGHIJKLMNPQSTUVWYZabcdefghijklmnpqrstuvwyz"
# From the shortest nodes to those of many words, with and without mirror images.
TRAYS = {
    "toy blocks": (Blocks, 5, 4, CLASSIC, 3),
    "odd blocks": (Blocks, 5, 6, ANY, 5),
    "largest blocks": (Blocks, 8, 8, CLASSIC, 3),
    "toy cars": (Traffic, 6, 6, MIXED, 10),
    "wide cars": (Traffic, 8, 8, MIXED, 14),
    "largest cars": (Traffic, 12, 11, MIXED, 35),
}


def scattered(seed, sort, rows, columns, shapes, gaps):
    rng = Random(seed)
    hero = Piece("A", rectangle(1 if sort is Traffic else 2, 2), (2, rng.randrange(2)))
    tray = sort(rows, columns, frozenset([(0, 0)] if seed % 3 == 0 else []), (hero,))
    for name in MARKS:
        free = free_cells(tray)
        shape = rng.choice(shapes)
        options = [Piece(name, shape, corner) for corner in rectangle(rows, columns)]
        options = [one for one in options if free.issuperset(one.cells)]
        if options and len(free) - len(shape) >= gaps:
            tray = changed(tray, rng.choice(options))
    return tray


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 40), marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", TRAYS)
def test_the_compiled_search_finds_the_same_nodes_in_the_same_order(name, seeds):
    spreading.load_kernel(Budget())
    for seed in seeds:
        tray = scattered(seed, *TRAYS[name])
        space, start = tray.space, [tray.space.node_of(tray.start)]
        for seeks_goal in (False, not tray.is_goal(tray.start)):
            pair = Spread(space, start, seeks_goal), CompiledSpread(space, start, seeks_goal)
            for spread in pair:
                while not spread.is_at_goal and spread.expanded < min(len(spread), 700):
                    spread.advance(700, Budget(30))
            plain, compiled = (
                (one.keys(), one.goals(), list(one.layers()), one.way_to_last(), one.is_at_goal)
                for one in pair
            )
            assert plain == compiled, tray.text()


@pytest.fixture
def no_compiler(monkeypatch):
    monkeypatch.setattr(spreading, "_kernel", None)
    monkeypatch.setattr(atlas, "_latest", deque(maxlen=3))
    for module in (search, spreading):
        monkeypatch.setattr(module, "HAS_COMPILER", False)


def test_without_a_compiler_later_hints_are_looked_up(no_compiler):
    tray = get_kind("blocks").read("张曹曹赵\n张曹曹赵\n马关关黄\n马卒卒黄\n卒..卒")
    first = solve(tray, Budget(30))
    assert (first.length, first.expanded > 10_000) == (81, True)
    assert solve(tray, Budget(0)).moves == first.moves
    for _, astray in tray.neighbors(tray.start):
        later = solve(tray, Budget(0), astray)
        assert (later.optimal, later.length in (80, 81, 82)) == (True, True)


def test_distances_fall_by_one_along_a_solution():
    tray = get_kind("traffic").read(get_kind("traffic").examples[0].text)
    states = tray.replay(solve(tray, Budget(30)).moves)
    left = tray.distances(states, Budget(30))
    assert left[-1] == 0
    assert {before - after for before, after in pairwise(left)} == {1}


@pytest.mark.parametrize("sort", [(Blocks, 4, 4, ANY, 5), (Traffic, 6, 6, MIXED, 18)])
def test_leaving_pieces_out_gives_the_same_par(sort):
    for seed in range(25):
        tray = scattered(seed, *sort)
        if not tray.is_goal(tray.start) and not tray.obstacle(tray.start):
            whole = solve(tray, Budget(30))
            part = search._by_those_that_matter(tray.space, tray.start, Budget(30))
            if part.optimal or part.status == "unsolvable":
                assert part.length == whole.length
            elif whole.moves:
                assert part.lower_bound <= whole.length <= (part.length or whole.length)
            assert not part.moves or tray.is_goal(tray.replay(part.moves)[-1])


ROOMY = """\
BB..C..DD..E
....C.F....E
AA..C.F..G..
....HH...G.I
J........G.I
J..KK..LL...
......M....N
PP....M.QQ.N
..S.........
..S..TT..U..
.........U..
VV..WW....YY"""


def test_a_roomy_tray_is_proved_though_its_positions_are_beyond_counting():
    tray = get_kind("traffic").read(ROOMY)
    solution = solve(tray, Budget(30))
    assert (solution.length, solution.optimal) == (6, True)
    assert tray.is_goal(tray.replay(solution.moves)[-1])


@pytest.mark.parametrize("budget", [lambda: Budget(0), lambda: Budget(30, states=100)])
def test_running_out_is_never_unsolvable(budget):
    kind = get_kind("blocks")
    solution = solve(kind.read(kind.examples[0].text), budget())
    assert solution.status == "gave_up"
    assert solution.lower_bound <= 81
