"""In quadratic time these would take hours. The benchmark `readers` measures the growth."""

import pytest

from solvers.errors import InputError
from solvers.exercises.paths import follow
from solvers.puzzles import get_kind

MAZE = get_kind("maze")


@pytest.mark.parametrize("shaft", "=-")
def test_a_long_arrow_with_no_head_is_no_path(shaft):
    paths, maze = MAZE.judges["acwing-844"].exercise.paths, MAZE.read("0 0")
    assert follow(maze, paths, shaft * 3_000_000) is None
    assert follow(maze, paths, f"0 0 {shaft * 3_000_000}> 0 1").moves == ["r"]


def test_a_long_rule_with_a_stray_end_is_refused():
    with pytest.raises(InputError):
        get_kind("flood").read("-" * 1_000_000 + "?")


def test_deeply_nested_calls_are_refused():
    with pytest.raises(InputError):
        MAZE.read("list(" * 150_000 + "1" + ")" * 150_000)
