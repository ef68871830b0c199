import pytest

from solvers.building.editing import Edit
from solvers.errors import InputError
from solvers.puzzles.blocks import KIND
from solvers.search.budget import Budget
from solvers.solving import solve
from solvers.text.notes import Notes

FAMOUS = "BAAC\nBAAC\nDEEF\nDGHF\nI..J"


def outline(tray):
    hero, *others = (piece.cells for piece in tray.pieces)
    return tray.rows, tray.columns, tray.goal, hero, sorted(others)


def test_the_famous_layout_takes_81():
    solution = solve(KIND.read(FAMOUS), Budget(30))
    assert (solution.length, solution.optimal) == (81, True)


@pytest.mark.parametrize(
    "text",
    [
        "张曹曹赵\n张曹曹赵\n马关关黄\n马卒卒黄\n卒..卒",
        "横刀立马\n张曹曹赵\n张曹曹赵\n马关关黄\n马兵兵黄\n兵空空兵",
        "張曹曹趙\n張曹曹趙\n馬關關黃\n馬卒卒黃\n卒　　卒",
        "张曹操赵\n飞曹操云\n马关羽黄\n超卒卒忠\n卒口口卒",
        "张飞 曹操 曹操 赵云\n张飞 曹操 曹操 赵云\n马超 关羽 关羽 黄忠\n"
        "马超 卒 卒 黄忠\n卒 空 空 卒",
        "Zhang,Cao,Cao,Zhao\nZhang,Cao,Cao,Zhao\nMa,Guan,Guan,Huang\nMa,卒,卒,Huang\n卒,,,卒",
        "ABBC/ABBC/DEEF/DGHF/I..J",
        "Level 1\nabbc\nabbc\ndeef\ndghf\ni__j",
        "5 4\nVAAV\nVAAV\nWHHW\nWstW\ns..t",
        "[[2,1,1,3],[2,1,1,3],[4,5,5,6],[4,7,8,6],[9,0,0,10]]",
        '["BAAC", "BAAC", "DEEF", "DGHF", "I..J"]',
        "B\tA\tA\tC\nB\tA\tA\tC\nD\tE\tE\tF\nD\tG\tH\tF\nI\t\t\tJ\n\t\t\t",
        "  BAAC\n  BAAC\n  DEEF\n  DGHF\n  I..J\ngoal = 3,1",
    ],
)
def test_each_spelling_is_the_same_puzzle(text):
    tray = KIND.read(text)
    assert outline(tray) == outline(KIND.read(FAMOUS))
    assert KIND.read(tray.text()) == tray


def test_guesses_are_shown():
    notes = Notes()
    KIND.read("横刀立马\n1220\n1220", notes=notes)
    assert [guess.said for guess in notes.guesses] == [
        "The line “横刀立马” was taken for a title.",
        "0 was taken for an empty cell.",
    ]


def test_a_goal_names_the_heros_first_cell():
    tray = KIND.read(".A.\nAA.\n...\ngoal = 1,2")
    assert solve(tray, Budget()).moves == ("0,1:1,2",)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("BC.\nBC.", "no hero"),
        ("BBCC\nBBCC\n....", "no hero"),
        ("AA.\nAA.\nhero = Z", "no piece has that mark"),
        ("B.B\n...\nhero = B", "more than one piece"),
        ("BAAC\nBAAC\nDEEFF\nI..J", "Line 3: row 3 has 5 cells, but the others have 4"),
        ("BAACC\nBAAC\nDEEF\nI..J", "Line 1: row 1 has 5 cells"),
        ("AA?\nAA.", "“\\?” at row 1, column 3 is no piece"),
        ("A,A,.,Remarks\nA,A,.,checked", "“Remarks” at row 1, column 4 is no piece"),
        ("AA.\nAA.\ngoal = 1,1", "stick out"),
        ("AA.......\nAA.......", "limit of 8 cells"),
        ("AA\nAA" + "\n.." * 7, "limit of 8 rows"),
    ],
)
def test_bad_text_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        KIND.read(text)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("AA..\nAA..\n.#..\n....", "The wall at row 3, column 2 is on the goal."),
        ("AA..\nAA..\n#.#.\n....\n....", "the walls leave Cao Cao (A) no way to the goal."),
        (
            "曹曹\n曹曹\n卒.",
            "Cao Cao needs 2 empty cells to step toward the goal, and the board has 1.",
        ),
        ("AA\nAA\nBB\n..", "All 3 positions that can be reached were tried"),
    ],
)
def test_unsolvable_says_why(text, why):
    assert why in solve(KIND.read(text), Budget()).reason


def edited(text, *changes):
    tray = KIND.read(text)
    for tool, action in changes:
        tray = KIND.edit(tray, Edit(*action.split(":", 1), values={"tool": tool}))
    assert KIND.read(tray.text()) == tray
    return tray.text().replace("\n", "/")


@pytest.mark.parametrize(
    ("tool", "action", "after"),
    [
        ("piece", "stroke:2.5,1.5", "曹曹张./曹曹张./12../...."),
        ("piece", "stroke:3.5,0.5 3.4,1.2", "曹曹张./曹曹张./1.../关关.."),
        ("piece", "stroke:3.5,2.5 0.5,2.5", "曹曹张./曹曹张./1.赵./..赵."),
        ("piece", "stroke:2.5,2.5 3.5,3.5", "曹曹张./曹曹张./1.BB/..BB"),
        ("shape", "stroke:2.5,1.5 3.5,1.5 3.5,2.5", "曹曹张./曹曹张./1B../.BB."),
        ("piece", "stroke:1.5,2.5", "曹曹../曹曹张张/1.../...."),
        ("piece", "drag:张:2,3", "曹曹../曹曹../1..张/...张"),
        ("piece", "drag:张:3,3", "曹曹../曹曹../1..张/...张"),
        ("piece", "drag:张:0,4", "曹曹../曹曹../1.../...."),
        ("remove", "stroke:2.5,0.5", "曹曹张./曹曹张./..../...."),
        ("wall", "stroke:2.5,3.5 2.5,0.5", "曹曹张./曹曹张./1###/...."),
        ("hero", "stroke:2.5,0.5", "曹曹张./曹曹张./1.../..../hero = 1"),
        ("goal", "stroke:0.5,3.5", "曹曹张./曹曹张./1.../..../goal = 0,2"),
        ("piece", "clear:", "曹曹../曹曹../..../...."),
    ],
)
def test_edits(tool, action, after):
    before = "曹曹张.\n曹曹张.\n1...\n...."
    assert edited(before, (tool, action)) == after


@pytest.mark.parametrize(
    ("action", "why"), [("drag:曹:-2,0", "has to stay"), ("drag:1:0,0", "no room there")]
)
def test_refused_edits(action, why):
    with pytest.raises(InputError, match=why):
        edited("曹曹.\n曹曹.\n1..", ("piece", action))
