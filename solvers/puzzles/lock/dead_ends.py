"""The codes that a lock may not show. In a pattern such as `5***`, a star is any digit."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

ANY = "*"


class DeadEnds:
    def __init__(self, written: frozenset[str], wheels: int) -> None:
        self.written, self.wheels = written, wheels

    @cached_property
    def _by_stars(self) -> dict[tuple[bool, ...], list[str]]:
        """At most 64 groups, however many patterns there are."""
        groups = {(False,) * self.wheels: [code for code in self.written if ANY not in code]}
        for pattern in self.written:
            if ANY in pattern:
                groups.setdefault(tuple(digit == ANY for digit in pattern), []).append(pattern)
        return groups

    def matching(self, code: str) -> list[str]:
        """Those that forbid this code, as they are written."""
        masked = (masked_by(code, stars) for stars in self._by_stars)
        return sorted(pattern for pattern in masked if pattern in self.written)

    def __contains__(self, code: str) -> bool:
        return self.table.item(int(code))

    @cached_property
    def table(self) -> NDArray[np.bool_]:
        """Whether each code is dead, indexed by the code as a number."""
        dead = np.zeros((10,) * self.wheels, np.bool_)
        for stars, patterns in self._by_stars.items():
            plane = np.zeros([1 if star else 10 for star in stars], np.bool_)
            plane.flat[[int(pattern.replace(ANY, "") or 0) for pattern in patterns]] = True
            dead |= plane
        return dead.ravel()

    def covering(self, codes: NDArray[np.bool_]) -> list[str]:
        """Those that forbid any of these codes, which are a table like `table`."""
        found = []
        for stars, patterns in self._by_stars.items():
            axes = tuple(wheel for wheel, star in enumerate(stars) if star)
            met = np.ravel(codes.reshape((10,) * self.wheels).any(axis=axes))
            found += [one for one in patterns if met[int(one.replace(ANY, "") or 0)]]
        return sorted(found)


def masked_by(code: str, stars: Iterable[bool]) -> str:
    return "".join(ANY if star else digit for digit, star in zip(code, stars, strict=True))
