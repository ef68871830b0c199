import tracemalloc
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.suites.rewrite import ENDLESS
from solvers.building.editing import Edit
from solvers.building.generating import LEVELS
from solvers.drawing.scene import View
from solvers.errors import IllegalMove, InputError, OutOfBudget, TooLarge
from solvers.puzzles.rewrite import KIND
from solvers.puzzles.rewrite.matching import Rule
from solvers.puzzles.rewrite.rules import Rewrite
from solvers.search.budget import STOPPED, Budget
from solvers.search.solution import gave_up
from solvers.solving import solve

SAMPLE = Rewrite("abcd", "xyz", (Rule("abc", "xu"), Rule("ud", "y"), Rule("y", "yz")))
BODY = "abcd xyz\nabc xu\nud y\ny yz"


@pytest.mark.parametrize(
    "text",
    [
        BODY,
        "\ufeff\r\nabcd\txyz \r\n\r\nabc\txu\r\nud y\r\ny yz\r\n",
        "abcd xyz\nabc -> xu\nud → y\ny => yz",
        "abcd->xyz\nabc->xu\nud->y\ny->yz",
        'abcd,xyz,\n"abc","xu",\nud,y,\ny,yz,',
        f"Example 1:\nInput:\n{BODY}\nOutput:\n3",
        f"Example 1\n{BODY}",
        f"AcWing 190\n{BODY}",
        f"A hard little one\n{BODY}",
        f"字串变换\n{BODY}",
        f"max_steps = 10\n{BODY}",
    ],
)
def test_forms(text):
    assert KIND.read(text) == SAMPLE


@pytest.mark.parametrize("first", ["test best", "Ａ，“ a,b", "# x", "Cold Warm", "007 7"])
def test_strings_are_kept_as_typed(first):
    puzzle = KIND.read(f'{first}\n, "\nt s')
    assert [puzzle.source, puzzle.target] == first.split()
    assert puzzle.rules == ((",", '"'), ("t", "s"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("abcd\nabc xu", "Line 1: expected the start and the target.* found 1 string"),
        ("abcd xyz abc\nud y", "Line 1: .* found 3 strings"),
        ("ab ba\n\na b\nb", "Line 4: expected the left side of rule 2"),
        ("ab ba\na b\x07", "Line 2: .* U\\+0007"),
        ("ab ba\nmax_steps = 31", "at most 30"),
        (f"a {'b' * 201}", "the target has 201 characters"),
        ("a b\n" * 52, "Line 52: a puzzle has at most 50 rules"),
    ],
)
def test_errors(text, message):
    with pytest.raises(InputError, match=message):
        KIND.read(text)


AWKWARD = ["Input:", "output:", "max_steps", "=", "=3", ",", '"', "->", "Example", "1", "#", "a"]


@settings(max_examples=300)
@given(st.lists(st.tuples(*[st.sampled_from(AWKWARD)] * 2), min_size=1, max_size=3))
def test_any_strings_survive_text_and_links(pairs):
    puzzle = Rewrite(*pairs[0], tuple(Rule(*pair) for pair in pairs[1:]))
    assert KIND.read(puzzle.text()) == puzzle
    assert KIND.unpack(puzzle.pack()) == puzzle


def test_the_link_format():
    assert KIND.unpack(b"10 abcd xyz abc xu ud y y yz") == SAMPLE


@pytest.mark.parametrize("data", [b"", b"10 a", b"31 a b", b"9 a \xff", b"9 a b" + b" a b" * 51])
def test_a_bad_link_is_refused(data):
    with pytest.raises(InputError):
        KIND.unpack(data)


def test_judge():
    assert KIND.judge("acwing-190", BODY) == "3"
    assert KIND.judge("acwing-190", f"{'a' * 10} {'b' * 10}\na b") == "10"
    assert KIND.judge("acwing-190", f"{'a' * 11} {'b' * 11}\na b") == "NO ANSWER!"


def test_wasted_steps_count_against_the_limit():
    puzzle = KIND.read("a c\na b\nb a\nb c", {"max_steps": 3})
    states = puzzle.replay(["1@0", "2@0", "1@0"])
    assert [solve(puzzle, Budget(), state).length for state in states] == [2, 1, None, None]
    assert puzzle.moves(states[-1]) == []
    with pytest.raises(IllegalMove, match="No steps are left"):
        puzzle.apply(states[-1], "3@0")


def test_matches_overlap():
    puzzle = KIND.read("aaa ab\naa b")
    assert puzzle.moves(puzzle.start) == ["1@0", "1@1"]


def test_a_way_may_pass_through_strings_longer_than_the_limit():
    puzzle = KIND.read(f"ax by\na {'c' * 200}\ncx cy\n{'c' * 200} b")
    assert solve(puzzle, Budget()).length == 3


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("ab az\na b\nb a", "0 of “z” and the target has 1, but no rule adds more than it removes"),
        (
            "aab ab\nb ba",
            "3 characters and the target has 2, but no rule removes more than it adds",
        ),
        ("aaaa a\naa a\nmax_steps = 1", "no rule removes more than 1, so 1 step cannot be enough"),
        ("a aa\na aaa\naaa a", "only by multiples of 2"),
        (f"a {'a' * 12}\na aa", "no rule adds more than 1, so 10 steps cannot be enough"),
        ("ab ba\nba ab", "No rule fits “ab”"),
        ("abc cba\nab ba\nbc cb\nba ab\nmax_steps = 2", "No way fits in 2 steps"),
        ("abc cba\nab ba\nba ab", "only ever make “bac”, never the target"),
    ],
)
def test_reasons(text, reason):
    solution = solve(KIND.read(text), Budget())
    assert solution.status == "unsolvable"
    assert reason in solution.reason


WORDS = st.text("ab", min_size=1, max_size=3)


@settings(max_examples=300)
@given(WORDS, st.text("ab", min_size=1, max_size=7), st.lists(st.builds(Rule, WORDS, WORDS)))
def test_pruning_changes_no_answer(source, target, rules):
    for steps in (2, 5):
        puzzle = Rewrite(source, target, tuple(rules[:4]), steps)
        fast, plain = (solve(puzzle, Budget(30), algorithm=name) for name in ("auto", "bfs"))
        assert (fast.status, fast.length) == (plain.status, plain.length)
        assert fast.length is None or puzzle.is_goal(puzzle.replay(fast.moves)[-1])


@pytest.mark.parametrize("algorithm", ["auto", *(one.name for one in SAMPLE.algorithms())])
def test_endless_growth_gives_up_within_its_memory(algorithm):
    puzzle, states = KIND.read(ENDLESS), 20_000
    tracemalloc.start()
    solution = solve(puzzle, Budget(60, states), algorithm=algorithm)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert solution.status == "gave_up"
    assert "memory" in solution.reason
    assert peak < 250 * states


def test_a_search_can_be_stopped_among_repeats_of_one_string():
    puzzle, budget = KIND.read(f"{'a' * 199}b b{'a' * 199}" + "\na aa\naa a" * 25), Budget()
    budget.cancel()
    for algorithm in ("auto", "bidirectional"):
        solution = solve(puzzle, budget, algorithm=algorithm)
        assert (solution.status, solution.expanded) == ("gave_up", 1)


def test_gestures():
    puzzle = KIND.read("aabc x\na x\nab y")

    def asks(gesture, detail):
        return puzzle.interpret(puzzle.start, gesture, detail)

    assert asks("letter", "2") == asks("text", "2") == ["2@1"]
    assert asks("text", "1 at 2") == ["1@1"]
    for gesture, detail, message in [
        ("letter", "1", "2 ways"),
        ("letter", "3", "No rule fits"),
        ("text", "1", "letters 1 and 2"),
        ("text", "3", "no rule 3"),
        ("text", "ab", "such as 2 15"),
    ]:
        with pytest.raises(IllegalMove, match=message):
            asks(gesture, detail)


def test_a_crowded_board_still_shows_the_hint():
    puzzle = KIND.read(f"{'a' * 200} b" + "\naa b" * 50)
    scene = KIND.scene(puzzle, View("play", [puzzle.start], hint="50@150"))
    tabs = scene.parts["layout"].tabs
    assert "50@150" in [tab.match.move for tab in tabs]
    assert "Showing letters 127 to 168 of 200. There is no room" in scene.note
    for one, other in combinations(tabs, 2):
        assert one.y != other.y or one.x + one.width <= other.x or other.x + other.width <= one.x


@pytest.mark.parametrize(
    ("change", "text"),
    [
        (Edit("strings", values={"start": " Ａ ", "target": "b"}), "Ａ b\na b"),
        (Edit("steps", values={"steps": "4"}), "ab bc\na b\nmax_steps = 4"),
        (Edit("source", "1"), "ac bc\na b"),
        (Edit("target", "1"), "ab ba\na b"),
        (Edit("add", values={"left": "b", "right": "c"}), "ab bc\na b\nb c"),
        (Edit("rule", "1", {"left1": "ab", "right1": "c"}), "ab bc\nab c"),
        (Edit("flip", "1"), "ab bc\nb a"),
        (Edit("remove", "1"), "ab bc"),
        (Edit("mend"), "ab bb\na b"),
    ],
)
def test_editor(change, text):
    assert KIND.edit(KIND.read("ab bc\na b"), change).text() == text


def test_the_editor_refuses_what_text_could_not_hold():
    with pytest.raises(InputError, match="cannot contain a space"):
        KIND.edit(SAMPLE, Edit("add", values={"left": "a b", "right": "c"}))
    with pytest.raises(InputError, match="right side of the new rule is empty"):
        KIND.edit(SAMPLE, Edit("add", values={"left": "a"}))
    with pytest.raises(TooLarge, match="50 rules"):
        KIND.edit(KIND.read("a b\n" * 51), Edit("add", values={"left": "a", "right": "c"}))


@pytest.mark.parametrize("level", LEVELS)
def test_generated_ways_use_several_rules_and_fit_a_phone(level):
    for seed in range(10):
        puzzle = KIND.generator.make(str(seed), {}, Budget(30), level)
        moves = solve(puzzle, Budget()).moves
        assert len({move.partition("@")[0] for move in moves}) >= 3
        assert max(len(state.string) for state in puzzle.replay(moves)) <= 7
        assert puzzle.max_steps == len(moves) + 3


def test_a_check_that_runs_out_of_time_never_leads_to_another_puzzle(monkeypatch):
    budget = Budget(30)

    def run_out(_puzzle, _state, share):
        assert share.left > 20
        budget.shorten(0)
        return gave_up(STOPPED)

    monkeypatch.setattr(Rewrite, "solve", run_out)
    with pytest.raises(OutOfBudget):
        KIND.generator.make("a", {}, budget, "easy")
