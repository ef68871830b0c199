"""Gestures, joined moves and climbing, which both kinds of tray share."""

from random import Random

import pytest

from solvers.pieces.atlas import Atlas
from solvers.play.answers import link_fields
from solvers.play.opened import Opened
from solvers.play.packs import built_in
from solvers.play.turn import take_turn
from solvers.puzzles import get_kind
from solvers.search.budget import Budget
from solvers.solving import solve

BLOCKS = get_kind("blocks")
TRAY = "曹曹黄.\n曹曹黄.\n2马1.\n.马.."


def played(*gestures):
    return take_turn(BLOCKS, link_fields(BLOCKS, BLOCKS.read(TRAY))["id"], "", gestures)


@pytest.mark.parametrize(
    ("gestures", "moves"),
    [
        (["drag:1:0,3"], ["2,2:0,3"]),
        (["drag:1:2,3", "drag:1:0,3"], ["2,2:0,3"]),
        (["step:1:right", "step:1:up", "step:1:up"], ["2,2:0,3"]),
        (["step:1:right", "step:1:left"], []),
        (["step:2:down", "step:1:right", "step:1:left", "step:2:up"], []),
        (["step:1:right", "step:2:down", "step:1:up"], ["2,2:2,3", "2,0:3,0", "2,3:1,3"]),
        (["step:2:down", "step:1:right", "step:1:up", "undo"], ["2,0:3,0"]),
        (["step:1:right", "step:1:up", "undo", "redo"], ["2,2:1,3"]),
        (["step:1:right", "restart", "step:1:down"], ["2,2:3,2"]),
        (["tap:2"], ["2,0:3,0"]),
        (["at:3.5,0.5"], ["2,0:3,0"]),
        (["drag:1:2,2", "drag:nobody:0,0", "step:1:sideways", "key:up"], []),
    ],
)
def test_gestures_make_these_moves(gestures, moves):
    turn = played(*gestures)
    assert (turn.game.moves, turn.refused) == (moves, False)


@pytest.mark.parametrize(
    ("gesture", "why"),
    [
        ("drag:1:3,0", "Soldier 1 cannot go there."),
        ("drag:1:1,11", "Soldier 1 cannot go there."),
        ("step:曹:up", "Cao Cao cannot go there."),
        ("tap:曹", "Cao Cao has no room to move."),
        ("tap:1", "Soldier 1 can go more than one way, so drag it."),
        ("move:0,1:1,1", "No piece begins at row 1, column 2."),
    ],
)
def test_a_refusal_says_why(gesture, why):
    turn = played(gesture)
    assert (turn.game.moves, turn.message) == ([], why)


def test_a_move_round_a_corner_is_said_leg_by_leg():
    tray = BLOCKS.read(TRAY)
    assert tray.describe(tray.start, "2,2:0,3") == "Slide soldier 1 right 1, then up 2"
    assert tray.shorthand(tray.start, "2,2:0,3") == "1→1↑2"


@pytest.mark.parametrize("name", ["blocks", "traffic"])
def test_a_climb_repeats_and_leaves_no_idle_piece(name):
    chapter, budget = get_kind(name).game.chapters[0], Budget(60)
    tray, again = (chapter.climber.level(chapter.bare, 4, 25, Random(1), budget) for _ in range(2))
    assert tray == again
    par = solve(tray, budget).length
    assert par == chapter.climber.measure(tray, budget).par > 1
    assert all(solve(fewer, budget).length < par for fewer in chapter.climber.reduced(tray))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["blocks", "traffic"])
def test_every_piece_of_every_climbed_level_matters(name):
    kind, budget = get_kind(name), Budget(120)
    climbed = [level for level in built_in(name).levels if not (level.idea or level.title)]
    assert len(climbed) >= 40
    for level in climbed:
        tray = Opened.inline(kind, level.id).puzzle
        for fewer in kind.game.chapters[0].climber.reduced(tray):
            assert solve(fewer, budget).length < level.par


@pytest.mark.slow
@pytest.mark.parametrize("name", ["blocks", "traffic"])
def test_every_tray_of_the_stock_is_as_deep_as_it_says(name):
    kind = get_kind(name)
    for longest, text in kind.generator.stock:
        tray = kind.read(text)
        assert len(tray.atlas(tray.start, 3000, Budget(30)).layers) - 1 == longest


def test_a_seed_does_not_depend_on_what_was_searched_before():
    tray = BLOCKS.read(TRAY)
    drawn = set()
    for state in tray.replay(solve(tray, Budget()).moves):
        Atlas.around(tray.space, tray.space.node_of(state), 50_000, Budget(30))
        drawn.add(tray.begun_at_par(3, 50_000, Random(1), Budget(30)))
    assert len(drawn) == 1
