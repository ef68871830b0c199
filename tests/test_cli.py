import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from app import main
from solvers.puzzles import NAMES, get_kind
from tests.servers import ROOT
from tests.web.samples import HARD_BOARD


def fewest(*arguments, text=""):
    return CliRunner().invoke(main, arguments, input=text)


def test_solve_prints_the_steps():
    result = fewest("solve", "eight", text="123456078")
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [
        "2 moves, the fewest possible.",
        "1. Slide 7 left (r)",
        "2. Slide 8 left (r)",
    ]


def test_solve_answers_each_of_many_puzzles_and_goes_on_past_a_bad_one():
    text = "; Easy\n123456708\n123456078\n1234\n213456780"
    result = fewest("solve", "eight", "--json", text=text)
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(one["number"], one["title"], one["length"]) for one in answers] == [
        (1, "Easy", 1),
        (2, "", 2),
        (4, "", None),
    ]
    assert (result.exit_code, result.stderr[:18]) == (2, "Error in puzzle 3:")
    assert fewest("solve", "eight", text=text).stdout.startswith("== Puzzle 1: Easy\n1 move")


def test_solve_reads_a_file_with_options(tmp_path):
    (file := tmp_path / "board.txt").write_text("1 0 2\r\n3 4 5\r\n", "utf-16")
    result = fewest("solve", "sliding", str(file), "--json", "--option", "goal=blank-first")
    assert json.loads(result.stdout)["moves"] == ["l"]


@pytest.mark.parametrize(
    ("arguments", "text", "status", "said"),
    [
        (["solve", "eight"], "213456780", 0, "There is no solution."),
        (["solve", "eight"], "1 2 3\n4 5\n6 7 8", 2, "Line 2"),
        (["solve", "sliding", "--algorithm", "bfs", "--seconds", ".05"], HARD_BOARD, 3, "Gave up"),
        (["judge", "acwing-179"], "2 1 3 4 5 6 7 8 x", 0, "unsolvable"),
        (["judge", "leetcode-773"], "[[1,2,3],[4,0,5]]", 0, "1"),
        (["judge", "leetcode-1"], "", 2, "choose from"),
    ],
)
def test_exit_statuses(arguments, text, status, said):
    result = fewest(*arguments, text=text)
    assert result.exit_code == status
    assert said in result.output


def test_small_puzzles_never_import_the_compiler():
    script = """
import json, sys
from solvers.search.budget import Budget
from solvers.puzzles import get_kind
from solvers.solving import solve
for name, text in json.load(sys.stdin).items():
    assert solve(get_kind(name).read(text), Budget(30)).optimal
    assert not {"numba", "flask"} & set(sys.modules), name
"""
    texts = json.dumps({name: get_kind(name).examples[0].text for name in NAMES})
    subprocess.run([sys.executable, "-c", script], input=texts, text=True, cwd=ROOT, check=True)


def test_the_judge_prints_its_guesses_on_standard_error():
    result = CliRunner().invoke(main, ["judge", "acwing-844"], "2 2\n0 1\n0 0\n")
    assert result.stdout == "2\n"
    assert "Assumed: Each 1 was taken for a wall." in result.stderr


def test_auto_finds_the_kind_and_says_so():
    result = fewest("solve", "auto", "--json", text="My tiles:\n1 2 3\n4 0 5\nHelp!")
    assert [json.loads(result.stdout)[name] for name in ("kind", "length")] == ["sliding", 1]
    assert "could also be flood" in fewest("solve", "auto", text="0 1 0\n0 0 0").stderr
    assert fewest("solve", "auto", text="Good morning to you all").exit_code == 2
