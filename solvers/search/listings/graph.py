"""What the listings ask of a puzzle."""

from collections.abc import Iterable
from typing import Any, Protocol

State = Any
Path = list[State]


class Graph(Protocol):
    start: State
    goals: list[State]

    def is_goal(self, state: State) -> bool: ...
    def after(self, state: State) -> Iterable[State]: ...
    def before(self, state: State) -> Iterable[State]: ...
    def edges(self, state: State) -> Iterable[tuple[State, int]]: ...
    def h(self, state: State) -> int: ...


def path_to(state: State, parent: dict[State, State]) -> Path:
    path = []
    while state is not None:
        path.append(state)
        state = parent[state]
    return path[::-1]
