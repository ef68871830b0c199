"""A puzzle with only moves and a goal is solved, and one that forgets a method fails loudly."""

import pytest

from solvers.abilities import Compact, KnownGoals, OwnSearches, Reversible
from solvers.errors import OutOfBudget
from solvers.puzzle import Puzzle
from solvers.search.budget import Budget
from solvers.search.catalogue import BIDIRECTIONAL
from solvers.search.remembering import if_known, remembered
from solvers.solving import algorithms_for, solve


class Doubling(Puzzle):
    start = 1
    read = text = summary = describe = None

    def moves(self, state):
        return ["add", "double"] if state < 20 else []

    def apply(self, state, move):
        return state + 1 if move == "add" else 2 * state

    def is_goal(self, state):
        return state == 10


def test_moves_and_a_goal_are_solved_breadth_first():
    solution = solve(Doubling(), Budget())
    assert (solution.algorithm, solution.length, solution.optimal) == ("bfs", 4, True)
    assert [algorithm.name for algorithm in algorithms_for(Doubling())] == ["bfs", "dfs"]


def test_searching_backwards_without_goals_is_an_error_and_not_unsolvable():
    class Forgetful(Doubling, OwnSearches):
        def algorithms(self):
            return [BIDIRECTIONAL]

    with pytest.raises(NotImplementedError, match="KnownGoals"):
        solve(Forgetful(), Budget())


def test_searching_backwards_over_moves_that_do_not_reverse_is_an_error():
    class OneWay(Doubling, KnownGoals):
        def goals(self):
            return [10]

    with pytest.raises(NotImplementedError, match="predecessors"):
        solve(OneWay(), Budget(), 2, "bidirectional")


@pytest.mark.parametrize(("ability", "missing"), [(Reversible, "reverse"), (Compact, "unpack")])
def test_an_ability_without_its_method_cannot_be_made(ability, missing):
    class Forgetful(Doubling, ability):
        def pack(self):
            return b""

    with pytest.raises(TypeError, match=missing):
        Forgetful()


def test_a_result_is_worked_out_once_on_the_first_budget_that_lasts():
    paid = []

    class Costly:
        @remembered
        def answer(self, budget):
            budget.check()
            paid.append(budget)
            return 42

    costly, enough = Costly(), Budget()
    with pytest.raises(OutOfBudget):
        costly.answer(Budget(0))
    assert if_known(costly.answer) is None
    assert [costly.answer(enough), costly.answer(Budget(0)), if_known(costly.answer)] == [42] * 3
    assert paid == [enough]


def test_a_method_alone_gives_no_ability():
    class OneWay(Doubling):
        def goals(self):
            return [10]

    assert not isinstance(OneWay(), KnownGoals)
    assert [one.name for one in algorithms_for(OneWay())] == ["bfs", "dfs"]
