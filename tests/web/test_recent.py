"""The puzzles that a process keeps between requests stay within their allowance."""

import pytest

from fewest.web.opening.linked import Linked
from fewest.web.opening.recent import Recent
from solvers.puzzles import get_kind
from solvers.search.budget import Budget

COW = get_kind("cow")


def solve_it(linked):
    assert linked.solve(Budget(30)).length == 20_000


def play_it(linked):
    linked.replay(["-1"] * 600)


@pytest.mark.parametrize("use", [solve_it, play_it])
def test_short_links_with_long_games_are_not_all_kept(monkeypatch, use):
    monkeypatch.setattr("fewest.web.opening.recent.KEPT_BYTES", 400_000)
    recent, ids = Recent(), "abcde"
    puzzles = [recent.add(Linked(COW, COW.read("20000 0"), id, 8)) for id in ids]
    assert all(recent.get(COW, id) for id in ids)
    for linked in puzzles:
        use(linked)
    assert [id for id in reversed(ids) if recent.get(COW, id)] == ["e", "d"]
