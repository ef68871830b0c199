"""Results that take a search, worked out once for each puzzle, on the budget of whoever asks."""

import math
from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from typing import Any, Protocol, TypeVar

from solvers.search.budget import Budget

Result = TypeVar("Result")
Result_co = TypeVar("Result_co", covariant=True)

# Some rules need a result, such as the cost that wins, and `is_goal` has no budget to hand on.
# Their work is bounded, so it gets no deadline; a server puts a budget here that takes a slot.
rules_budget: ContextVar[Callable[[], Budget]] = ContextVar(
    "rules_budget", default=lambda: Budget(math.inf)
)


def borrowed_budget() -> Budget:
    """For a rule that must search, and was given no budget."""
    return rules_budget.get()()


class Recall(Protocol[Result_co]):
    def __call__(self, budget: Budget | None = None) -> Result_co: ...


class _Method(Protocol[Result_co]):
    def __get__(self, instance: Any, owner: Any = None) -> Recall[Result_co]: ...


def remembered(work_out: Callable[[Any, Budget], Result]) -> _Method[Result]:
    """Like `cached_property`, for a method of one budget. Work that runs out is not kept."""
    key = _key(work_out)

    @wraps(work_out)
    def recall(self: Any, budget: Budget | None = None) -> Result:
        kept = self.__dict__
        if key not in kept:
            kept.setdefault(key, work_out(self, budget or borrowed_budget()))
        return kept[key]

    return recall


def if_known(method: Recall[Result]) -> Result | None:
    """What a `remembered` method has found, without working it out: `if_known(kth.ranking)`."""
    bound: Any = method
    return bound.__self__.__dict__.get(_key(bound))


def _key(method: Callable[..., Any]) -> str:
    return f"remembered {method.__name__}"
