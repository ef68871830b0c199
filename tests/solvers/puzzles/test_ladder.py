"""The ladder's forms, refusals, editor, dictionary and generator."""

import hashlib
import json
from pathlib import Path

import pytest

from app import create_app
from solvers.building.editing import Edit
from solvers.errors import IllegalMove, InputError, TooLarge
from solvers.puzzles.ladder import KIND, wordlist
from solvers.puzzles.ladder.contract import oracle
from solvers.puzzles.ladder.ends import ends_of
from solvers.puzzles.ladder.wordlist import EVERYDAY, GRIM, RARE, dictionary
from solvers.search.budget import Budget
from solvers.solving import solve
from solvers.text.options import Options

NAMED = 'beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","cog"]'
LIST = '["hot","dot","dog","cog"]'
WORDS = Path(wordlist.__file__).parent / "words"


@pytest.mark.parametrize(
    "text",
    [
        f'"hit"\n"cog"\n{LIST}',
        f'127. Word Ladder\n"hit"\n"cog"\n{LIST}',
        f"Word Ladder\nInput: {NAMED}\nOutput: 5",
        f"\ufeff\r\nA title\r\n{NAMED.upper()}  \r\n",
        "输入：beginWord ＝ “hit”，endWord ＝ ‘cog’，wordList ＝ ［“hot”，“dot”，“dog”，“cog”］",
        f'{{"beginWord": "hit", "endWord": "cog", "wordList": {LIST}}}',
        f'beginWord =\n"hit"\nendWord =\n"cog"\nwordList =\n{LIST}',
        "hit cog\nwordList = [hot dot\ndog hot cog]",
        "hit cog ['hot','dot','dog','cog']",
    ],
)
def test_forms_with_a_list(text):
    assert KIND.read(text).text() == KIND.read(NAMED).text()


@pytest.mark.parametrize(
    "text",
    [
        "COLD\tWarm",
        "cold\nwarm",
        "cold, warm",
        "cold to warm",
        "cold->warm",
        "cold → warm",
        "Word ladder\n\ncold warm",
        "Puzzle\ncold\nwarm",
        'beginWord = "cold", endWord = "warm"',
        "ｃｏｌｄ　ｗａｒｍ",
    ],
)
def test_forms_with_the_dictionary(text):
    assert KIND.read(text).text() == "cold warm\ndictionary = english-1"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cold", "Line 1: expected two words.* has 1 word"),
        ("hit cog\nhot dots dog", "Line 2: expected two words.* has 3 words"),
        ("cold warm\ncat dog", "Line 1: “cold warm” could be a title, or words of the puzzle"),
        ("hit\ncog\nhot\ndot", "Line 1: “hit” could be a title"),
        ("cold\nhot", "Line 2: “cold” has 4 letters and “hot” has 3"),
        ("c0ld warm", "Line 1: the first word “c0ld” must be letters only"),
        ('hit cog\n["hot",\n"d0t"]', "Line 3: the listed word “d0t” must be letters only"),
        ('hit cog\n["hot",\n"can\'t"]', "Line 3: the listed word “can't” must be letters only"),
        ('hit cog ["hot dog"]', "“hot dog” must be letters only"),
        ('hit cog\n["hot"', "Line 2: a list opens with"),
        ('beginWord = "hit"', "ends without endWord"),
        ("cold warm\ndictionary = klingon", "Dictionary must be english-1"),
        (f"{NAMED}\ndictionary = english-1", "both a word list and a dictionary"),
        (f"{'a' * 41} {'b' * 41}", "has 41 letters; the limit is 40"),
    ],
)
def test_faulty_text(text, message):
    with pytest.raises(InputError, match=message):
        KIND.read(text)


def test_too_many_words(monkeypatch):
    packed = KIND.read(NAMED).pack()
    monkeypatch.setattr("solvers.puzzles.ladder.reading.LADDER_WORDS", 3)
    with pytest.raises(TooLarge, match="has 4 words; the limit is 3"):
        KIND.read(NAMED)
    with pytest.raises(TooLarge):
        KIND.unpack(packed)


def test_words_of_other_lengths_are_kept_but_never_used():
    ladder = KIND.unpack(KIND.read("hit hot [hits, hot, it]").pack())
    assert (ladder.words.words, ladder.spare) == (["hot"], ("hits", "it"))


def test_accents_are_one_letter_however_they_were_typed():
    assert solve(KIND.read("PRÉS pre\u0300s [près]"), Budget()).moves == ("près",)


def test_an_id_names_its_dictionary():
    assert KIND.read("cold warm", {"all": True}).pack() == b"english-1 1 cold warm"
    assert KIND.read(NAMED).pack() == b"list 0 hit cog hot dot dog cog"
    for data in (
        b"english-2 0 cold warm",
        b"english-1 0 a b c",
        b"list 0 ab c",
        b"list 0 a b \xff",
    ):
        with pytest.raises(InputError):
            KIND.unpack(data)


def test_the_dictionary_that_links_name_never_changes():
    lists = (path.read_text("ascii") for path in sorted((WORDS / "english-1").iterdir()))
    assert hashlib.sha256("".join(lists).encode()).hexdigest()[:16] == "b77e88d0e8ee7e1e"


def test_the_dictionary_is_wide_and_clean():
    words = dictionary("english-1", 4)
    assert [words.tier(word) for word in ("cold", "adze", "kill")] == [EVERYDAY, RARE, GRIM]
    assert all(word in words for word in ("grey", "gray", "cafe", "adze"))
    lines = (WORDS / "blocked.txt").read_text("utf-8").splitlines()
    blocked = " ".join(line for line in lines if not line.startswith("#")).replace("*", "").split()
    assert len(blocked) > 100
    assert [word for word in blocked if word in dictionary("english-1", len(word))] == []


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("cold", "You are on “cold” already"),
        ("card", "“card” changes 2 letters of “cold”"),
        ("colds", "“colds” has 5 letters; every rung has 4"),
        ("colx", "“colx” is not in the dictionary"),
        ("co1d", "use letters only"),
    ],
)
def test_a_refusal_says_why(word, message):
    with pytest.raises(IllegalMove, match=message):
        KIND.read("cold warm").apply("cold", word)


def test_gestures():
    ladder = KIND.read("cold warm")
    assert ladder.interpret("cold", "text", " CORD ") == ["cord"]
    assert ladder.interpret("cold", "letter", "2:R") == ["cord"]
    assert ladder.interpret("cold", "letter", "4:r") == []


def test_an_unlisted_first_word_cannot_be_made_again():
    ladder = KIND.read(NAMED)
    assert ladder.reverse("hit", "hot") is None
    with pytest.raises(IllegalMove, match="not in the word list"):
        ladder.replay(["hot", "hit"])


def test_hints_take_common_words_where_a_rare_one_comes_first():
    ladder = KIND.read("head tail")
    [first] = ladder.first_ladders(1, Budget())
    assert max(map(ladder.words.tier, first)) >= RARE
    assert max(map(ladder.words.tier, solve(ladder, Budget()).moves)) < RARE
    assert solve(ladder, Budget(), "heal").moves[0] != "hell"  # though that is as short


def test_editing():
    def edited(ladder, verb, detail="", **values):
        return KIND.edit(ladder, Edit(verb, detail, values))

    ladder = edited(KIND.read("cold warm"), "ends", first="Cat", last="dog")
    assert edited(ladder, "swap").summary() == "dog to cat"
    assert edited(ladder, "turn", "start:1").summary() == "cot to dog"
    assert edited(ladder, "turn", "goal:0").summary() == "cat to fog"
    own = edited(ladder, "source", source="list")
    assert (own.words.name, solve(own, Budget()).length) == ("", 3)
    assert edited(own, "source", source="dictionary").text() == ladder.text()
    broken = edited(own, "remove", "dog")
    assert solve(broken, Budget()).status == "unsolvable"
    assert solve(edited(broken, "mend"), Budget()).length == 3
    assert edited(own, "add", words="ZAT, zot").words.words[-2:] == ["zat", "zot"]
    longer = edited(own, "ends", first="cats", last="dogs")
    assert edited(longer, "ends", first="cat", last="dog").text() == own.text()
    with pytest.raises(InputError, match="“cats” has 4"):
        edited(own, "add", words="cats")


@pytest.mark.parametrize(
    ("level", "letters", "pars"),
    [("easy", 3, (3, 4)), ("medium", 4, (5, 6)), ("hard", 5, (7, 8, 9))],
)
def test_levels_need_no_rare_word(level, letters, pars):
    for seed in "abcdefgh":
        ladder = KIND.generator.make(seed, {}, Budget(30), level)
        moves = solve(ladder, Budget()).moves
        assert len(ladder.start) == letters
        assert len(moves) in pars
        assert max(map(ladder.words.tier, (ladder.start, *moves))) < RARE


@pytest.mark.parametrize("size", "3456")
def test_every_par_can_be_made(size):
    for par in KIND.generator.pars(Options({"size": size}), Budget())[::-3]:
        ladder = KIND.generator.make("a", {"size": size}, Budget(30), par=par)
        assert solve(ladder, Budget()).length == par


def test_the_hardest_pair_equals_a_search_from_every_end():
    hardest = KIND.generator.make("a", {"size": "3"}, Budget(30), "hardest")
    ends = ends_of(3).possible(Budget())
    away = (type(hardest)(end, end, hardest.words).distances(ends, Budget()) for end in ends)
    farthest = max(moves or 0 for row in away for moves in row)
    assert solve(hardest, Budget()).length == farthest


def test_the_map_is_hidden_until_the_game_is_over():
    client = create_app({"RATELIMIT_ENABLED": False}).test_client()
    text = oracle.text(("aa", "bb", ["ab", "ba", "bb"]))
    link = client.post("/api/v1/ladder/solve", json={"puzzle": text}).json["link"]
    hinted = client.post(f"/fragments{link}/play", data={"inputs": json.dumps(["hint:3"])})
    assert "shortest ladders" not in hinted.text + client.get(link).text
    sheet = client.get("/ladder/print?seed=1")
    assert (sheet.status_code, "ladder-map" in sheet.text) == (200, False)
    for path in (f"{link}?moves=ab.bb", f"{link}/solution"):
        assert "2 shortest ladders" in client.get(path).text
