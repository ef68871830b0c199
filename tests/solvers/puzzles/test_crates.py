"""The rules, dead ends, gestures, hints and editor of Sokoban."""

import re
from random import Random

import pytest

import fewest
from solvers.building.editing import Edit
from solvers.errors import IllegalMove, InputError, TooLarge
from solvers.play import ids
from solvers.play.opened import Opened
from solvers.play.packs import built_in
from solvers.play.turn import take_turn
from solvers.puzzles.crates import KIND, search
from solvers.puzzles.crates.climbing import CratesClimber, Ideas, ideas_in
from solvers.puzzles.crates.course import CHAPTERS
from solvers.search.budget import Budget
from solvers.solving import solve

TURN = "######\n#@   #\n# $  #\n#   .#\n######"


def level(rows):
    return KIND.read(rows.replace("/", "\n"))


def turn(text, *gestures):
    return take_turn(KIND, ids.inline_id(ids.squeeze(text.encode())), "", gestures)


def test_the_answer_has_lurd_and_pushes_from_wherever_it_begins():
    whole = fewest.solve("crates", "#######\n#@ $ .#\n#######")
    assert (whole.moves, whole.lurd, whole.pushes) == (["r"] * 3, "rRR", 2)
    assert fewest.solve("crates", "#######\n#@ $ .#\n#######", moves=["r", "r"]).lurd == "R"
    lost = fewest.solve("crates", "#####\n#$@.#\n#####")
    assert (lost.status, lost.lurd, lost.pushes) == ("unsolvable", None, None)


@pytest.mark.parametrize(
    ("move", "why"),
    [("u", "A wall is in"), ("r", "only one crate"), ("d", "against a wall"), ("R", "not a step")],
)
def test_a_refused_step_says_why(move, why):
    puzzle = level("######/#@$$.#/#$ ..#/######")
    with pytest.raises(IllegalMove, match=why):
        puzzle.apply(puzzle.start, move)


@pytest.mark.parametrize(
    ("rows", "why", "marked"),
    [
        ("#####/#$ .#/# @ #/#####", "row 2, column 2 is stuck in a corner", 1),
        ("#####/# $ #/# @.#/#   #/#####", "row 2, column 3 can never reach", 1),
        ("######/#.$$.#/# @  #/######", "jammed against another", 2),
        ("######/#    #/# $$ #/# $* #/#@...#/######", "jammed against another", 4),
        ("#######/#.$ $ #/#     #/# @ . #/#######", "one of 2 that can reach only 1 target", 2),
        ("#######/#.@$  #/#######", "can never reach", 1),  # the walker cannot get behind it
        ("#######/#@ $ *#/#### .#/#######", "can never reach", 1),  # a fixed crate is in the way
        ("#######/#@.#$ #/#######", "walled off", 1),
    ],
)
def test_a_lost_crate_is_named_and_marked(rows, why, marked):
    puzzle = level(rows)
    assert why in solve(puzzle, Budget()).reason
    assert puzzle.stuck(puzzle.start).crates.bit_count() == marked


def test_no_position_with_a_way_home_is_called_stuck():
    for seed in range(6):
        puzzle = KIND.generator.make(str(seed), {"size": "7x7", "crates": 3}, Budget(30), par=20)
        retreat = search.retreat_to(puzzle.room, puzzle.start, Budget(30)).deepened()
        for crates, walkers in retreat.seen.items():
            assert not puzzle.stuck(puzzle.start._replace(walker=walkers & -walkers, crates=crates))


def test_a_subtle_dead_end_counts_its_positions():
    puzzle = level("########/#@$ $..#/########")
    assert not puzzle.stuck(puzzle.start)
    assert re.match(r"The search tried \d+ positions", solve(puzzle, Budget()).reason)


def test_crates_that_are_walled_off_at_home_are_scenery():
    assert solve(level("#######/#@$.#*#/#######"), Budget()).length == 1


def test_a_game_says_at_once_that_a_crate_is_stuck():
    lost = turn(TURN, "key:down", "at:2.5,3.5", "at:2.5,2.5")
    assert lost.dead_end == "The crate at row 3, column 2 can never reach a target."
    assert "crates-stuck" in lost.board().svg


@pytest.mark.parametrize(
    ("gestures", "moves", "said"),
    [
        (["at:3.5,3.5"], "ddrr", "You played 4 moves"),
        (["at:0.5,0.5", "at:1.5,1.5", "at:9,9"], "", ""),
        (["at:2.5,2.5"], "", "Stand next to a crate"),
        (["swipe:right", "at:2.5,2.5"], "rd", "Push the crate down"),
        (["drag:2,2:2,4"], "drr", "You played 3 moves"),
        (["drag:2,2:3,3"], "", "cannot be pushed there"),
        (["drag:1,3:1,4"], "", "cannot be pushed there"),
    ],
)
def test_gestures(gestures, moves, said):
    played = turn(TURN, *gestures)
    assert "".join(played.game.moves) == moves
    assert said in (played.message or "")


def test_a_tap_never_pushes_on_its_way():
    assert turn("#######\n#@ $ .#\n#######", "at:1.5,4.5").message == "A crate is in the way."


def test_a_hint_points_at_the_next_push_and_then_makes_it():
    text = "########\n#@  $ .#\n########"
    shown = turn(text, "hint:2")
    assert shown.message == "Push the crate at row 2, column 5 right."
    assert (shown.board().view.hint, shown.board().view.stretch) == ("r", ["r"] * 3)
    assert "crates-piece marked" in shown.board().svg
    made = turn(text, "hint:3")
    assert made.game.moves == ["r"] * 3
    assert made.message.endswith("Now 1 move to go.")
    assert turn(text, "hint:3", "undo").game.moves == []


def test_a_crate_keeps_its_id_as_it_passes_another_in_reading_order():
    text = "######\n# @  #\n# $  #\n#  $ #\n#    #\n# .. #\n######"
    crates = turn(text, "drag:2,2:4,2").board().scene.parts["crates"]
    assert [crate.cell for crate in crates] == [(4, 2), (3, 3)]


def edited(text, *changes):
    puzzle = KIND.read(text)
    for action, tool in changes:
        verb, _, detail = action.partition(":")
        values = tool if isinstance(tool, dict) else {"tool": tool}
        # As between two requests.
        puzzle = KIND.unpack(KIND.pack(KIND.edit(puzzle, Edit(verb, detail, values))))
    return puzzle


@pytest.mark.parametrize(
    ("action", "tool", "rows"),
    [
        ("stroke:1.5,3.5 2.5,3.5", "wall", "######/#@ # #/# $# #/#   .#/######"),
        ("stroke:1.5,1.5", "wall", "######/##@  #/# $  #/#   .#/######"),
        ("stroke:1.5,4.5", "walker", "######/#   @#/# $  #/#   .#/######"),
        ("stroke:2.5,2.5", "target", "######/#@   #/# *  #/#   .#/######"),
        ("stroke:0.5,0.5", "floor", " #####/#@   #/# $  #/#   .#/######"),
        ("stroke:0.5,1.5", "wall", "#-####/#@---#/#-$--#/#---.#/######"),
        ("drag:crates@2,2:3,4", "", "######/#@   #/#    #/#   *#/######"),
        ("drag:targets@3,4:1,1", "", "######/#+   #/# $  #/#    #/######"),
        ("drag:walker@1,1:-1,1", "", "######/#@   #/# $  #/#   .#/######"),
        ("drag:crates@2,2:2,9", "", "######/#@   #/#    #/#   .#/######/unfinished = true"),
        ("size", {"rows": "5", "columns": "7"}, "#######/#@    #/# $   #/#   . #/#######"),
        ("fill", "", "######/#@####/######/######/######/unfinished = true"),
    ],
)
def test_an_edit(action, tool, rows):
    assert edited(TURN, (action, tool)).text() == rows.replace("/", "\n")


def test_a_half_built_level_says_what_it_lacks():
    steps = [("clear", ""), ("stroke:2.5,2.5", "crate"), ("stroke:2.5,3.5", "target")]
    reasons = [solve(edited(TURN, *steps[:count]), Budget()).reason for count in (1, 2, 3)]
    assert reasons == ["There is no crate to push.", "There is no target for a crate.", None]


def test_any_run_of_edits_keeps_a_level_that_reads_back():
    rng, puzzle = Random(1), KIND.read(TURN)
    for _ in range(400):
        here, there = (f"{rng.randint(0, 5)},{rng.randint(0, 5)}" for _ in range(2))
        piece = rng.choice(["crates", "targets", "walker"])
        size = {"rows": str(rng.randint(3, 6)), "columns": str(rng.randint(3, 6))}
        tool = {"tool": rng.choice(["wall", "floor", "floor", "crate", "target", "walker"])}
        strokes = [Edit("stroke", here, tool), Edit("stroke", f"{here} {there}", tool)] * 4
        others = [Edit("drag", f"{piece}@{here}:{there}"), Edit("size", "", size)]
        puzzle = KIND.edit(puzzle, rng.choice(strokes + others))
        assert KIND.read(puzzle.text()) == puzzle, puzzle.text()


def test_the_editor_keeps_to_the_limits():
    large = ("size", {"rows": "50", "columns": "50"})
    with pytest.raises(TooLarge, match="64 crates"):
        edited(TURN, large, ("stroke:5,1 5,48 6,48 6,1", "crate"))
    with pytest.raises(InputError, match="tool"):
        edited(TURN, ("stroke:1,1", ""))


def test_tidying_takes_away_what_makes_no_difference():
    cluttered = level("#######/#@ $ .#/#*## ##/#######")
    assert CratesClimber().tidy(cluttered, Budget()).text() == "#######\n#@-$-.#\n#######\n-------"


def test_a_climb_by_small_edits_nears_its_par():
    climbed = CratesClimber().climb(KIND.read(TURN), 12, 150, Random(1), Budget(30))
    assert abs(solve(climbed, Budget()).length - 12) <= 2


def test_the_pack_brings_in_one_idea_at_a_time():
    levels, chapters = built_in("crates").levels, iter(CHAPTERS[1:])
    assert sum(not one.idea for one in levels) >= 40
    for one in levels[1:]:
        if one.idea:
            index = Ideas._fields.index(next(chapters).idea)
        puzzle = Opened.inline(KIND, one.id).puzzle
        assert search.conceivable(puzzle.room, puzzle.start) <= search.PLAIN_POSITIONS
        # With no time at all, since a hint must be found before the first look at the clock.
        ideas = ideas_in(puzzle, solve(puzzle, Budget(0)).moves)
        assert ideas[index], puzzle.text()
        assert not any(ideas[index + 1 :]), puzzle.text()
