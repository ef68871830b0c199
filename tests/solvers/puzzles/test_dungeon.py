import re
from itertools import product
from random import Random

import pytest
from hypothesis import given

from solvers.building.editing import Edit
from solvers.drawing.board import draw
from solvers.drawing.scene import View
from solvers.errors import IllegalMove, InputError, TooLarge
from solvers.play.opened import Opened
from solvers.play.packs import built_in
from solvers.puzzles.dungeon import KIND, searching
from solvers.puzzles.dungeon.climbing import DungeonClimber
from solvers.puzzles.dungeon.contract import oracle
from solvers.puzzles.dungeon.levels import CHAPTERS
from solvers.puzzles.dungeon.survey import Survey
from solvers.search import compiling
from solvers.search.budget import Budget
from solvers.solving import solve
from solvers.text.notes import Notes


def read(rows):
    return KIND.read("\n".join(rows.split()))


def played(rows, moves):
    dungeon = read(rows)
    return dungeon, dungeon.replay(moves)[-1]


def crowded(seed, side, ground="......~~~##^v<>"):
    rng = Random(seed)
    cells = rng.choices(ground, k=side * side)
    marks = "S1122abcdef" + "ABCDEF" * 3 + "G" * (seed % 2)
    for place, mark in zip(rng.sample(range(len(cells)), len(marks)), marks, strict=True):
        cells[place] = mark
    return ["".join(cells[at : at + side]) for at in range(0, len(cells), side)]


@pytest.mark.parametrize(
    ("rows", "moves", "cell", "words"),
    [
        ("S~~.G", "r", (0, 3), "Slide right to row 1, column 4"),
        ("S~~#G", "r", (0, 2), "Slide right to row 1, column 3"),
        ("GS~~", "r", (0, 3), "Slide right to row 1, column 4"),
        ("S~~<G", "r", (0, 2), "Slide right to row 1, column 3"),
        ("S~~>~G", "r", (0, 3), "Slide right to row 1, column 4"),
        ("aS~~A~G", "r", (0, 3), "Slide right to row 1, column 4"),
        ("Sa~~A~G", "rr", (0, 4), "Go right through door A"),
        ("S~a~G", "r", (0, 2), "Go right and take key A"),
        ("S~1#1~G", "r", (0, 4), "Go right through portal 1 to row 1, column 5"),
        ("S1#1.G", "rrl", (0, 1), "Go left through portal 1 to row 1, column 2"),
        ("S11G", "rl", (0, 2), "Go left through portal 1 to row 1, column 3"),
        ("S>G", "rl", (0, 0), "Go left to row 1, column 1"),
    ],
)
def test_where_a_move_ends(rows, moves, cell, words):
    dungeon = read(rows)
    *_, before, after = dungeon.replay(moves)
    assert (dungeon.cell(after[0]), dungeon.describe(before, moves[-1])) == (cell, words)


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        ("S#G", "A wall"),
        ("GS", "the edge"),
        ("SBbG", "Door B is locked"),
        ("S^G", "only be entered going up"),
    ],
)
def test_a_barred_move_says_why(rows, why):
    with pytest.raises(IllegalMove, match=why):
        played(rows, "r")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ('grid = ["@.a","#vA"]', "S.a #vA"),
        ('[\n  "@.a",\n  "#vA"\n]', "S.a #vA"),
        ('String[] grid = {"@.a", "#vA"};', "S.a #vA"),
        ('[["@",".","a"],["#","v","A"]]', "S.a #vA"),
        ("2 3\ns.a\n#VA", "S.a #vA"),
        ("S . a\n# v A", "S.a #vA"),
        ("S,.,a,\r\n#,v,A,\r\n,,,", "S.a #vA"),
        ('grid = ["@","a","A"]', "S a A"),
        ('["@Aa"]', "SAa"),
        ("11\nSg", "11 SG"),
        ("Sfade\nFACED", "Sfade FACED"),
        ("My cellar\n#####\n#S G#\n#####", "##### #S.G# #####"),
    ],
)
def test_forms_of_text(text, rows):
    assert KIND.read(text).rows == tuple(rows.split())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("..G", "There is no start"),
        ("S.G\n.@.", "Line 2: there is more than one start: row 1, column 1; row 2, column 2"),
        ("S.G\n.3.", "Line 2: portal 3, at row 2, column 2, has no twin"),
        ("S11\n1.G", "Line 2: portal 1 has 3 ends"),
        ("S.G\n.x.", "Line 2: cell 2 is “x”; it must be .*, “a”–“f”, “A”–“F” or “1”–“9”."),
        ("S.G\n..\n...", "Line 2: row 2 has 2 cells"),
        ('["@a"]\n["a@"]', "more than one start"),
    ],
)
def test_bad_text_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        KIND.read(text)


@pytest.mark.parametrize("text", ["S" + "." * 200, "S" + "\n." * 200])
def test_a_side_is_at_most_200(text):
    with pytest.raises(TooLarge, match="200"):
        KIND.read(text)


@pytest.mark.parametrize(
    ("text", "guess"), [("S..", "nothing to do"), ("####\nS  G\n####", "read as floor")]
)
def test_a_guess_is_shown(text, guess):
    KIND.read(text, notes=(notes := Notes()))
    assert guess in notes.guesses[0].said


@pytest.mark.parametrize(
    ("rows", "why"),
    [
        ("S#G", "The walker cannot move anywhere."),
        ("S.#G", "The walker can stop on 2 squares, and no goal is among them."),
        ("S.AG", "no goal is among them. Door A has no key."),
        ("S.AaG", "Door A stays shut, as its key is out of reach."),
        ("Sa#bc", "Keys B and C lie on none of the 2 squares where the walker can stop."),
        ("a<S>b", "no one walk collects them all. All 5 positions were tried."),
    ],
)
def test_why_there_is_no_way(rows, why):
    assert why in solve(read(rows), Budget()).reason


def assert_tables_agree_with_a_search(dungeon):
    states = [dungeon.start]
    for state in states:
        if not dungeon.is_goal(state) and len(states) < 60:
            states += [other for _, other in dungeon.neighbors(state) if other not in states]
    left = [solve(dungeon, Budget(30), state, "bfs").length for state in states]
    assert dungeon.distances(states, Budget(30)) == left
    if left[0] is not None:
        assert [bool(dungeon.dead_end(state)) for state in states] == [one is None for one in left]
    return left


@given(oracle.cases())
def test_distances_and_dead_ends_are_exact(case):
    assert_tables_agree_with_a_search(KIND.read(oracle.text(case)))


@pytest.mark.slow
def test_dead_ends_are_exact_with_six_keys():
    boards = (KIND.read("\n".join(crowded(seed, 9))) for seed in range(60))
    left = [assert_tables_agree_with_a_search(board) for board in boards]
    assert sum(one[0] is not None and None in one for one in left) >= 5


def test_a_key_that_comes_too_soon_loses_the_game():
    dungeon, state = played("S~~A~ ~#~## a#G##", "d")
    assert "trapped" in dungeon.dead_end(state)
    assert dungeon.dead_end(dungeon.start) is None


@pytest.mark.parametrize("seed", range(4))
def test_without_a_compiler_the_answer_is_the_same(seed, monkeypatch):
    rows = crowded(seed, 16, "." * 20 + "~~~~###^>")
    expected, calls = solve(KIND.read("\n".join(rows)), Budget(30)), []
    at_once = searching._spread_at_once
    monkeypatch.setattr(searching, "_spread_at_once", lambda *it: calls.append(1) or at_once(*it))
    monkeypatch.setattr(searching, "_WIDE", 4)
    monkeypatch.setattr(compiling, "HAS_COMPILER", False)
    found = solve(KIND.read("\n".join(rows)), Budget(30))
    assert (found.moves, found.expanded) == (expected.moves, expected.expanded)
    assert calls
    assert found.length == oracle.par(rows)


@pytest.mark.slow
def test_the_largest_dungeon_is_solved_by_the_compiled_searches():
    rows = [["."] * 200 for _ in range(200)]
    rows[0][0], rows[0][1:4], rows[0][-1], rows[-1][-1], rows[-1][0] = "S", "abc", *"def"
    dungeon = KIND.read("\n".join(map("".join, rows)))
    solution = solve(dungeon, Budget(30))
    assert (solution.length, solution.optimal) == (3 * 199, True)
    states = dungeon.replay(solution.moves)
    assert dungeon.distances(states, Budget(30)) == list(range(3 * 199, -1, -1))
    board = draw(KIND, dungeon, View("play", states[:300], solution.moves[:299]), Budget())
    assert board.scene.focus
    assert len(board.svg) < 40_000


def test_running_out_of_time_is_not_unsolvable():
    assert solve(read("S.G"), Budget(0)).status == "gave_up"


@pytest.mark.parametrize(
    ("rows", "gesture", "moves"),
    [
        ("S#G ...", "at:0.5,2.5", "drru"),
        ("S#G .>.", "at:0.5,2.5", "drru"),
        ("S#G a..", "at:0.5,2.5", "drru"),
        ("SG. ...", "at:0.5,2.5", "drru"),
        ("S1. ... 1.G", "at:0.5,2.5", "drru"),
        ("S~~G ....", "at:0.5,3.5", "r"),
        ("S~~G ....", "at:0.5,1.5", "r"),
        ("S.~~#G", "at:0.5,2.5", "rr"),
        ("S~~#G", "at:0.5,3.5", "r"),
        ("S#1 ... 1#G", "at:0.5,2.5", "drru"),
        ("S.G", "at:0.5,0.5", ""),
        ("S.G", "at:5,5", ""),
        ("S...G ##.##", "swipe:right", "rr"),
        ("S..~G", "swipe:right", "rr"),
        ("S...G", "key:right", "r"),
    ],
)
def test_gestures(rows, gesture, moves):
    dungeon = read(rows)
    assert "".join(dungeon.interpret(dungeon.start, *gesture.split(":"))) == moves


@pytest.mark.parametrize(
    ("rows", "point", "why"),
    [
        ("S.#G", "0.5,3.5", "no clear way"),
        ("S.AG", "0.5,2.5", "Door A is locked"),
        ("S~~ ##G", "1.5,2.5", "one move at a time"),
        ("S1# #1G", "1.5,2.5", "one move at a time"),
    ],
)
def test_a_tap_does_not_solve_the_puzzle(rows, point, why):
    dungeon = read(rows)
    with pytest.raises(IllegalMove, match=why):
        dungeon.interpret(dungeon.start, "at", point)


@given(oracle.cases())
def test_a_tap_is_legal_and_ends_on_its_square(case):
    dungeon = KIND.read(oracle.text(case))
    for cell in product(*map(range, dungeon.shape)):
        try:
            moves = dungeon.interpret(dungeon.start, "at", "{},{}".format(*cell))
        except IllegalMove:
            continue
        place, (end, _) = dungeon.place(cell), dungeon.replay(moves)[-1]
        assert "~" in dungeon.marks or end == dungeon.twins.get(place, place)


@pytest.mark.parametrize(
    ("before", "tool", "action", "after"),
    [
        ("S..G", "wall", "stroke:0.5,1.5", "S#.G"),
        ("S#.G", "wall", "stroke:0.5,1.5", "S..G"),
        ("S#aG", "ice", "stroke:0.5,0.5 0.5,3.5", "S~aG"),
        ("S#aG", "erase", "stroke:0.5,0.5 0.5,3.5", "S..."),
        ("S..G", "arrow", "stroke:0.5,1.5", "S>.G"),
        ("S>.G", "arrow", "tap:0,1", "Sv.G"),
        ("S..G", "arrow", "stroke:0.9,1.5 0.1,1.6", "S^.G"),
        ("S..G", "arrow", "stroke:0.5,2.5 0.5,1.5", "S<<G"),
        ("Sa.G", "key", "stroke:0.5,2.5", "SabG"),
        ("Sf.G", "key", "tap:0,1", "Sa.G"),
        ("Sc.G", "door", "stroke:0.5,2.5", "ScCG"),
        ("SaAB", "door", "tap:0,3", "SaAA"),
        ("S.AB", "door", "tap:0,3", "S.AC"),
        ("S11.", "portal", "stroke:0.5,3.5", "S112"),
        ("S1..", "portal", "stroke:0.5,3.5", "S1.1"),
        ("S...", "portal", "stroke:0.5,1.5 0.5,3.5", "S1.1"),
        ("S1.1", "portal", "tap:0,1", "S..1"),
        ("S1.1", "start", "tap:0,1", ".S.1"),
        ("S..G", "goal", "stroke:0.5,1.5", "SG.."),
        ("S..G", "goal", "tap:0,3", "S..."),
        ("Sa#G", "wall", "drag:0,1:0,2", "S.aG"),
        ("Sa.G", "wall", "drag:0,0:0,3", "Ga.S"),
        ("Sa.G", "wall", "drag:0,1:-1,1", "S..G"),
        ("Sa.G", "wall", "drag:0,0:1,0", "Sa.G"),
        ("Sa.G", "wall", "drag:0,2:0,0", "Sa.G"),
        ("Sa#G", "wall", "clear", "S..."),
    ],
)
def test_edits(before, tool, action, after):
    verb, _, detail = action.partition(":")
    dungeon = KIND.read(before, {"unfinished": True})
    edited = KIND.edit(dungeon, Edit(verb, detail, {"tool": tool}))
    assert edited.rows == (after,)
    assert KIND.unpack(KIND.pack(edited)) == edited


def test_the_start_is_never_lost():
    dungeon = read("..1 ... 1GS")
    with pytest.raises(InputError, match="Drag it away"):
        KIND.edit(dungeon, Edit("tap", "2,2", {"tool": "erase"}))
    assert KIND.edit(dungeon, Edit("size", "", {"rows": "2", "columns": "2"})).rows == (".G", ".S")
    assert KIND.edit(read("#S"), Edit("size", "", {"rows": "1", "columns": "1"})).rows == ("S",)


def test_a_lone_portal_is_floor_and_the_board_says_so():
    dungeon = KIND.read("S1G\nunfinished = true")
    assert solve(dungeon, Budget()).length == 2
    assert "Portal 1 has no twin yet" in KIND.scene(dungeon, View("edit", [dungeon.start])).note


def test_the_board_shows_a_key_held_its_door_open_and_a_trail_cut_at_a_portal():
    dungeon = read("S1#1a ####A ####G")
    moves = list("rr")
    board = draw(KIND, dungeon, View("still", dungeon.replay(moves), moves), Budget())
    assert board.scene.parts["trail"] == "M5 5l10 0M35 5l10 0"
    assert len(re.findall("dungeon-open|dungeon-filled", board.svg)) == 2
    assert "Keys held: A." in board.scene.label


def test_a_survey_counts_ways_by_what_they_do():
    assert Survey(read("S.. ... ..G")).routes() == 1
    assert Survey(read("a.S.b")).routes() == 2
    assert Survey(read("..a.S..b .####### .c......")).surprises() == 1
    assert Survey(read("S~~A~ ~#~~~ a#G#~")).is_stopped_by_a_door()


@pytest.mark.slow
def test_the_pack_is_what_its_recipes_climb_to():
    packed = [Opened.inline(KIND, level.id).puzzle for level in built_in("dungeon").levels]
    for recipes in list(CHAPTERS.values())[::3]:
        assert recipes[0].level(Budget(120)) in packed


@pytest.mark.slow
def test_the_pack_is_long_and_has_nothing_to_spare():
    climbed = [level for level in built_in("dungeon").levels if not level.idea]
    assert len(climbed) >= 40
    for level in climbed:
        dungeon = Opened.inline(KIND, level.id).puzzle
        assert DungeonClimber().tidy(dungeon, Budget(30)) == dungeon
