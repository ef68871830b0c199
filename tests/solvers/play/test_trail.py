from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.errors import IllegalMove, OutOfBudget
from solvers.play import trail
from solvers.puzzles.cow.rules import Cow
from solvers.search.budget import Budget
from solvers.search.remembering import rules_budget

COW = Cow(100, 0)


@given(st.lists(st.sampled_from(["+1", "-1"]), max_size=40), st.data())
def test_a_trail_is_like_the_list_of_its_states(moves, data):
    with patch.multiple(trail, LISTED_STATES=5, _STRIDE=4):
        lazy, listed = trail.states_along(COW, moves), COW.replay(moves)
        for _ in range(2):
            assert (list(lazy), len(lazy)) == (listed, len(listed))
            assert [lazy[-back] for back in range(1, len(listed) + 1)] == listed[::-1]
            part = data.draw(st.slices(len(listed)))
            lazy, listed = lazy[part], listed[part]


def test_a_long_replay_names_an_illegal_move_and_keeps_to_the_lent_budget():
    with pytest.raises(IllegalMove, match="Move 30,001"):
        trail.states_along(Cow(30_000, 0), ["-1"] * 30_001)
    token = rules_budget.set(lambda: Budget(0))
    try:
        with pytest.raises(OutOfBudget):
            trail.states_along(Cow(30_000, 0), ["-1"] * 30_000)
    finally:
        rules_budget.reset(token)
