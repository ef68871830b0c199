"""Slightly smaller versions of an input, the boldest first."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

Shrinker = Callable[[Any], Iterable[Any]]


def cuts(length: int) -> Iterator[slice]:
    """Everything, then each half, each quarter, and so on down to each item."""
    width = length
    while width:
        yield from (slice(at, at + width) for at in range(0, length, width))
        width //= 2


def without(items: Any, cut: slice) -> Any:
    return items[: cut.start] + items[cut.stop :]


def fewer(items: Any) -> Iterator[Any]:
    """For a list, tuple or string."""
    return (without(items, cut) for cut in cuts(len(items)))


def lower(number: int) -> Iterator[int]:
    step = number
    while step > 0:
        yield number - step
        step //= 2


def unchanged(_value: Any) -> Iterable[Any]:
    return ()


def each_part(*shrinkers: Shrinker) -> Shrinker:
    """For a tuple, with a shrinker for each of its parts."""

    def smaller(parts: Sequence[Any]) -> Iterator[tuple[Any, ...]]:
        for at, shrink in enumerate(shrinkers):
            for part in shrink(parts[at]):
                yield (*parts[:at], part, *parts[at + 1 :])

    return smaller


def each_item(shrink: Shrinker) -> Shrinker:
    """For a list: fewer items, and then each item smaller."""

    def smaller(items: list[Any]) -> Iterator[list[Any]]:
        yield from fewer(items)
        yield from map(list, each_part(*[shrink] * len(items))(items))

    return smaller
