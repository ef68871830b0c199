"""The methods that every puzzle once had, for programs that still call them on any puzzle."""

from collections.abc import Callable, Collection
from functools import wraps
from typing import TYPE_CHECKING, Any
from warnings import warn


def _former(default: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(default)
    def method(*arguments: Any, **named: Any) -> Any:
        warn(f"this puzzle has no {default.__name__} of its own", DeprecationWarning, stacklevel=2)
        return default(*arguments, **named)

    return method


class ReleasedMethods:
    """Last among any puzzle's bases. Hidden from mypy, so that our own code cannot lean on it."""

    if not TYPE_CHECKING:

        @_former
        def pack(self):
            return self.text().encode()

        @classmethod
        @_former
        def unpack(cls, data):
            return None

        @_former
        def reverse(self, state, move):
            return None

        @_former
        def describe_briefly(self, state, move):
            return self.describe(state, move)

        @_former
        def interpret(self, state, gesture, detail):
            return []

        @_former
        def solve(self, state, budget, known=None):
            from solvers.solving import solve

            return solve(self, budget, state, known=known)

        @_former
        def algorithms(self):
            from solvers.solving import algorithms_for

            return algorithms_for(self)

        @property
        def provable(self):
            return True

        @_former
        def distances(self, states, budget):
            return None

        @_former
        def fields(self, solution, budget):
            return {}

        @_former
        def predecessors(self, state):
            edges = ((self.reverse(state, move), other) for move, other in self.neighbors(state))
            return (edge for edge in edges if edge[0])

        @_former
        def goals(self):
            return ()

        @_former
        def problem(self, state):
            from solvers.search.problem import Problem

            return Problem(state, self.neighbors, self.is_goal, self.goals(), self.predecessors)

        @_former
        def node_label(self, node):
            return str(node)

        @_former
        def node_spot(self, node):
            return None

        @_former
        def node_state(self, node):
            return node


def defines(cls: type, names: Collection[str]) -> bool:
    """Whether a class has all these methods, not counting the stand-ins above."""
    own = {name for base in cls.__mro__ if base is not ReleasedMethods for name in vars(base)}
    return own.issuperset(names)
