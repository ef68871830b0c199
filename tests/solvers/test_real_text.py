"""Puzzles as they stand in programs and on other sites, and what is said of each guess."""

import pytest

from solvers.errors import InputError
from solvers.puzzles import get_kind
from solvers.text.notes import Notes

MAZE = "#####\n#S..#\n###.#\n#E..#\n#####"
BOARD = "4 1 3\n7 2 5\n8 0 6"
FIFTEEN = "1 2 3 4\n5 6 7 8\n9 10 0 11\n13 14 15 12"

# A kind, a text, and the plain text of the same puzzle.
FORMS = [
    ("maze", MAZE.replace("#", "🧱").replace(".", "⬜"), MAZE),
    ("maze", MAZE.replace("#", "%").replace(".", " ").replace("S", "@").replace("E", "$"), MAZE),
    ("maze", MAZE.replace("#", "q").replace(".", "z") + "\nwall = q", MAZE),
    ("maze", "int[][] m = { {0,1}, // top\n {0,0} };", "01\n00"),
    ("maze", "vector<vector<int>> g{{0,1}, /* x */ {0,0}};", "01\n00"),
    ("maze", "10\n11\nwall = 0", "01\n00"),
    ("sliding", "int[][] b = new int[][]{{4,1,3},{7,2,5},{8,0,6}}; // easy", BOARD),
    ("sliding", "const tiles = [[4,1,3],[7,2,5],[8,null,6]];", BOARD),
    ("sliding", "print(solve([[4,1,3],[7,2,5],[8,0,6]]))  # 7", BOARD),
    ("sliding", BOARD.replace("0", "9"), BOARD),
    ("sliding", BOARD.replace("0", "b"), BOARD),
    ("sliding", "1234\n5678\n9A0B\nDEFC", FIFTEEN),
    ("sliding", "https://example.org/js/fifteen.html#3x3:4,1,3,7,2,5,8,0,6", BOARD),
    (
        "sliding",
        "start = [[1,2],[3,0]]\ngoal = [[1,2],[0,3]]",
        "1 2\n3 0\ngoal = 12/03",
    ),
    ("lock", 'openLock(["0300","0010"], "0450");', 'deadends = ["0300","0010"], target = "0450"'),
    ("distance", "mat = [[0,1,1],[1,1,1]]", "011\n111\nsource = 0"),
]


def read(name, text, options=None):
    puzzle = get_kind(name).read(text, options, notes := Notes())
    return puzzle, notes.guesses


@pytest.mark.parametrize(("name", "text", "plain"), FORMS)
def test_a_form_gives_the_same_puzzle_as_plain_text(name, text, plain):
    assert read(name, text)[0].text() == read(name, plain)[0].text()


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("maze", "1101\n0111\n0101\n0111", "wall"),
        ("maze", MAZE.replace("#", "%"), "walls were taken"),
        ("sliding", "2 8 3\n1 6 4\n7 0 5", "goal"),
        ("distance", "mat = [[0,1,1],[1,1,1]]", "0"),
    ],
)
def test_each_choice_beside_a_guess_gives_another_puzzle(name, text, said):
    puzzle, guesses = read(name, text)
    guess = next(guess for guess in guesses if said in guess.said and guess.choices)
    others = [read(name, text, choice.options)[0] for choice in guess.choices if choice.options]
    assert others
    assert all(other.text() != puzzle.text() for other in others)


def test_nothing_is_guessed_where_everything_is_said():
    assert read("maze", MAZE)[1] == []
    assert read("sliding", BOARD + "\ngoal = blank-last")[1] == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [("4x4#123456", "ID"), (" ".join(map(str, range(1, 16))), "gap")],
)
def test_a_refusal_names_the_real_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read("sliding", text)


def test_text_is_never_run(tmp_path):
    with pytest.raises(InputError):
        read("sliding", f"board = [[open({str(tmp_path / 'x')!r}, 'w'), 1], [2, 3]]")
    assert not any(tmp_path.iterdir())
