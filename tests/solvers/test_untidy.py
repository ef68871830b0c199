"""Every kind reads its examples the same however untidily they are typed, pasted or saved."""

import re

import pytest

from solvers.puzzles import NAMES, get_kind
from solvers.search.budget import Budget
from solvers.solving import solve

FULL_WIDTH = {code: code + 0xFEE0 for code in b"0123456789,[]=:"}

# These leave every character of the puzzle itself as it was.
AROUND = {
    "crlf": lambda text: text.replace("\n", "\r\n") + "\r\n",
    "byte-order mark": lambda text: "\ufeff" + text,
    "blank lines": lambda text: f"\n \n{text}\n\n\n",
    "trailing spaces": lambda text: text.replace("\n", "  \n") + "  ",
    "title": lambda text: f"My favourite puzzle\n{text}",
    "label": lambda text: f"Input: {text}\nOutput: 6\nExplanation: it takes six.",
    "label on its own line": lambda text: f"Example 1:\nInput:\n{text}\nOutput:\n6",
    "chinese label": lambda text: f"输入样例：\n{text}\n输出样例：\n6",
    "bracketed label": lambda text: f"【输入样例】\n{text}\n【输出样例】\n6",
    "copy button": lambda text: f"输入 #1复制\n{text}\nOutput Copy\n6",
    "numbered title": lambda text: f"190. 字串变换\n{text}",
    "code fence": lambda text: f"```text\n{text}\n```",
    "tabs": lambda text: re.sub(r"(?<=\w) (?=\w)", "\t", text) if "#" not in text else text,
}
WITHIN = {
    "full width": lambda text: text.translate(FULL_WIDTH),
    "curly quotes": lambda text: re.sub('"([^"]*)"', r"“\1”", text),
    "single quotes": lambda text: text.replace('"', "'"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
}
CASES = {"capitals": str.upper, "small letters": str.lower}
CASE_MATTERS = ("dungeon", "traffic")


def texts(kind):
    for example in kind.examples:
        yield example.text.strip("\n")
        yield kind.read(example.text).text().strip("\n")


@pytest.mark.parametrize("name", NAMES)
def test_untidy_text(name):
    kind, within = get_kind(name), WITHIN if name in CASE_MATTERS else WITHIN | CASES
    for text in texts(kind):
        clean = kind.read(text).text()
        for how, spoil in (AROUND if kind.reading.verbatim else AROUND | within).items():
            assert kind.read(spoil(text)).text() == clean, (how, text)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_from_windows(name, encoding):
    kind = get_kind(name)
    for text in texts(kind):
        saved = text.replace("\n", "\r\n").encode(encoding)
        assert kind.read_file(saved)[0].text() == kind.read(text).text()


SHEETS = {
    "sliding": "1 2 3\n4 0 5",
    "eight": "1 2 3\n4 0 5\n7 8 6",
    "maze": "0 1 0\n0 0 0",
    "knight": "K . *\n. . H",
    "distance": "0 1 0\n0 0 0",
    "flood": "W . W\n. . W",
    "snakes": "-1 -1 -1\n-1 9 -1\n-1 -1 -1",
    "circuit": "\\ / /\n/ \\ /\n/ / /",
    "forest": "1 2 3\n0 0 4",
    "cow": "5 17",
    "magic": "2 6 8 4 5 7 3 1",
    "kth": "2 2\n1 2 5\n2 1 4\n1 2 2",
    "ladder": "cold warm",
    "rewrite": "abcd xyz\nabc xu\nud y\ny yz",
}


@pytest.mark.parametrize("name", SHEETS)
@pytest.mark.parametrize("separator", ["\t", ",", ";"])
def test_rows_from_a_spreadsheet(name, separator):
    kind, rows = get_kind(name), [line.split() for line in SHEETS[name].split("\n")]
    width = max(map(len, rows)) + 1
    padded = [row + [""] * (width - len(row)) for row in [*rows, []]]
    exported = "".join(separator.join(row) + "\r\n" for row in padded)
    assert kind.read(exported).text() == kind.read(SHEETS[name]).text()


@pytest.mark.parametrize(
    ("name", "option", "text", "par"),
    [
        ("eight", "goal: blank-first", "1 0 2\n3 4 5\n6 7 8", 1),
        ("maze", "diagonal: true", "0 1\n1 0", 1),
        ("distance", "Source: 0", "0 1\n1 1", 2),
    ],
)
def test_an_option_with_a_colon_is_no_title(name, option, text, par):
    assert solve(get_kind(name).read(f"{option}\n{text}"), Budget()).length == par


def test_a_rule_of_punctuation_is_no_blank_row():
    assert solve(get_kind("rewrite").read("a,b a;b\n, ;\n,,\n"), Budget()).moves == ("1@1",)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("lock", 'deadends = ["0201"], target = "0202"'),
        ("sliding", "board = [[1,2,3],[4,0,5]]"),
        ("snakes", "board = [[-1,-1],[-1,3]]"),
        ("distance", "grid = [[0,1],[1,1]]"),
        ("flood", 'grid = [["1","0"],["0","1"]]'),
        ("forest", "forest = [[1,2],[0,3]]"),
        ("bus", "routes = [[1,2,7],[3,6,7]], source = 1, target = 6"),
        ("ladder", 'beginWord = "hit", endWord = "hot", wordList = ["hot"]'),
    ],
)
def test_leetcodes_test_panel_puts_each_value_below_its_name(name, text):
    kind, lines = get_kind(name), text.replace(", ", "\n")
    for form in (lines.replace(" = ", " =\n"), re.sub(r"\w+ = ", "", lines)):
        assert kind.read(form).text() == kind.read(text).text()
