"""The ladder's grouped search, counts and lists, against plain ones."""

import json
import re
from decimal import Decimal
from itertools import pairwise, product
from math import factorial
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.drawing.scene import View
from solvers.errors import OutOfBudget
from solvers.puzzles.ladder import KIND, outcome
from solvers.puzzles.ladder.contract import oracle
from solvers.puzzles.ladder.ladder_map import in_words, ladder_map, survey
from solvers.puzzles.ladder.rules import Ladder
from solvers.search.budget import Budget
from solvers.search.remembering import if_known
from solvers.solving import solve


def fields(ladder):
    return ladder.fields(solve(ladder, Budget(30)), Budget(30))


def cube(letters):
    words = ["".join(word) for word in product("ab", repeat=letters)]
    return Ladder.of(words[0], words[-1], words, list_all=True)


@st.composite
def crowded_cases(draw):
    """Levels wide enough for NumPy. Padding and far-flung letters defeat keys that are numbers."""
    rng = Random(draw(st.integers(0, 10**6)))
    letters = draw(st.sampled_from(["abc", "abcd", "aé语"]))
    padding = draw(st.sampled_from(["", "z" * 20]))
    every = ["".join(word) for word in product(letters, repeat=5)]
    every = [word[:2] + padding + word[2:] for word in every]
    words = rng.sample(every, draw(st.sampled_from([40, 90, 200])))
    return rng.choice(every), rng.choice(words), words


@given(oracle.cases() | crowded_cases())
def test_count_and_list_equal_a_plain_enumeration(case):
    ladder, expected = KIND.read(oracle.text(case), {"all": True}), oracle.ladders(case)
    assert fields(ladder) == {"count": len(expected), "ladders": expected}
    assert list(solve(ladder, Budget()).moves) == (expected[0][1:] if expected else [])


@given(oracle.cases() | crowded_cases(), st.sampled_from([0, 3, 30]))
def test_the_sieve_and_the_index_agree_wherever_one_hands_over(case, most_sieved):
    def answer():
        ladder = KIND.read(oracle.text(case), {"all": True})
        found = solve(ladder, Budget(30))
        return found.moves, found.reason, fields(ladder)

    sieved = answer()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(outcome, "_SIEVED_BITS", most_sieved * len(case[2]))
        assert answer() == sieved


@given(crowded_cases())
def test_repeated_words_count_once(case):
    start, goal, words = case
    ladder, expected = Ladder.of(start, goal, words + words[::2] * 3, True), oracle.ladders(case)
    assert fields(ladder) == {"count": len(expected), "ladders": expected}
    assert ladder.source == words


def test_a_short_search_builds_no_index():
    ladder = cube(6)
    assert fields(ladder)["count"] == factorial(6)
    assert if_known(ladder.words.graph) is None


@pytest.mark.parametrize("words", [[], ["a", "bbb"], ["bbb", "a", "bb"], ["ab", "bbbbb"]])
def test_lengths_that_only_add_up_are_told_apart(words):
    ladder = Ladder.of("aa", "bb", words)
    assert ladder.words.words == [word for word in words if len(word) == 2]
    assert solve(ladder, Budget()).status == "unsolvable"


@given(crowded_cases())
def test_neighbours_and_distances_equal_plain_ones(case):
    start, goal, words = case
    ladder = KIND.read(oracle.text(case))
    expected = [oracle.near(word, words) for word in words[:20]]
    assert [ladder.moves(word) for word in words[:20]] == expected  # by a scan
    assert ladder.distances([start, words[0]], Budget(30)) == [
        oracle.par(case),
        oracle.par((words[0], goal, words)),
    ]
    assert [ladder.moves(word) for word in words[:20]] == expected  # by the graph


def test_a_cube_of_words_is_counted_exactly_and_listed_in_part():
    answer = fields(cube(13))
    assert answer["count"] == factorial(13)
    assert len({tuple(one) for one in answer["ladders"]}) == 1000
    assert answer["ladders"] == sorted(answer["ladders"])


@pytest.mark.parametrize("sieved_bits", [0, 10**12])
def test_wide_layers_are_counted_past_64_bits(monkeypatch, sieved_bits):
    monkeypatch.setattr(outcome, "_SIEVED_BITS", sieved_bits)
    half = [word.replace("b", "{1}").replace("a", "{0}") for word in cube(8).words.words]
    words, cubes = [], "abcdefg"
    for old, new in pairwise(cubes):  # the two halves of a word take turns to cross a cube
        words += [word.format(old, new) + old * 8 for word in half]
        words += [new * 8 + word.format(old, new) for word in half]
    # A last letter that may change at any move leaves no narrow layer to restart the count at.
    words = [word + letter for word in words for letter in "xy"]
    assert fields(Ladder.of(words[0], words[-1], words)) == {"count": factorial(8) ** 12 * 97}


def staircase(pairs):
    """Pairs of squares joined corner to corner, each of which can be crossed in two ways."""
    names = [chr(0x4E00 + index) for index in range(pairs + 1)]
    words = []
    for index in range(pairs):
        old, new = names[index : index + 2]
        # Two pairs of places take turns, so that no square's side touches the next square's.
        for shape in ("nooo", "onoo", "nnoo", "nnno", "nnon", "nnnn"):
            words.append(shape.replace("n", new).replace("o", old))
    return Ladder.of(names[0] * 4, names[-1] * 4, words, list_all=True)


def test_a_count_too_long_for_a_json_number_is_a_string(monkeypatch):
    monkeypatch.setattr("solvers.puzzles.ladder.rules.LADDER_WORDS_LISTED", 100_000)
    answer = json.loads(json.dumps(fields(staircase(7500))))
    assert Decimal(answer["count"]) == 4**7500
    assert [len(one) for one in answer["ladders"]] == [30_001] * 3


def test_fields_are_null_when_time_is_up():
    ladder = cube(4)
    assert ladder.fields(solve(ladder, Budget()), Budget(0)) == {"count": None, "ladders": None}
    assert solve(cube(4), Budget(0)).status == "gave_up"


def test_judges():
    text = oracle.text(("aa", "bb", ["ab", "ba", "bb"]))
    assert KIND.judge("leetcode-127", text) == "3"
    assert json.loads(KIND.judge("leetcode-126", text)) == [["aa", "ab", "bb"], ["aa", "ba", "bb"]]
    text = oracle.text(("aa", "bb", ["ab"]))
    assert (KIND.judge("leetcode-127", text), KIND.judge("leetcode-126", text)) == ("0", "[]")
    assert len(json.loads(KIND.judge("leetcode-126", cube(7).text()))) == factorial(7)
    with pytest.raises(OutOfBudget, match="There are 39,916,800 shortest ladders"):
        KIND.judge("leetcode-126", cube(11).text())


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["ab"], "The last word, “dd”, is not in the word list."),
        (["dd", "dc"], "No word in the word list is one letter from “aa”."),
        (["ab", "ac", "ba", "dd"], "No word in the word list is one letter from “dd”."),
        (
            ["ab", "ac", "ba", "dd", "de"],
            "“dd” connects only to 1 word (de), and none is one letter from “aa”.",
        ),
    ],
)
def test_unsolvable_says_why(words, reason):
    assert solve(Ladder.of("aa", "dd", words), Budget()).reason == reason


@given(oracle.cases() | crowded_cases())
def test_the_map_holds_only_whole_shortest_ladders(case):
    ladders = oracle.ladders(case)
    found = survey(KIND.read(oracle.text(case)), Budget(30))
    if not ladders or len(ladders[0]) == 1:
        assert found is None
        return
    drawn = ladder_map(found, [case[0]])
    steps = {step for one in ladders for step in pairwise(one)}
    links = {(upper.word, lower.word) for upper, lower, _ in drawn.links}
    words = {stop.word for stop in drawn.stops}
    assert links <= steps
    assert (links == steps) == ("showing" not in drawn.caption)
    assert {upper for upper, _ in links} == words - {case[1]}
    assert {lower for _, lower in links} == words - {case[0]}


def test_the_map_is_searched_for_only_where_it_is_shown():
    states = ["aa", "ab", "bb"]

    def is_studied(view):
        return KIND.drawing.study(cube(2), view, Budget()) is not None

    assert is_studied(View("play", states))
    assert is_studied(View("still", states[:1], before="aa"))
    assert not is_studied(View("play", states[:2], before="aa"))
    assert not is_studied(View("still", states[:1]))
    assert not is_studied(View("thumb", states, before="ab"))


@pytest.mark.parametrize(
    ("ladder", "caption"),
    [
        (cube(1), "The only shortest ladder"),
        (cube(3), "6 shortest ladders"),
        (cube(6), r"720 shortest ladders; showing \d+ of the 64 words"),
        (staircase(30), r"About 1.2 × 10¹⁸ shortest ladders; showing \d+ of the 181 words"),
    ],
)
def test_the_map_has_a_caption(ladder, caption):
    assert re.fullmatch(caption, ladder_map(survey(ladder, Budget()), []).caption)


def test_large_numbers_in_words():
    assert in_words(1234) == "1,234"
    assert in_words(factorial(18)) == "about 6.4 × 10¹⁵"
    assert in_words(10**5000) == "about 1.0 × 10⁵⁰⁰⁰"
