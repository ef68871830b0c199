"""How wide a beam may be if it is to finish on time."""

import time

_NARROWEST = 24
_FIRST_RATE = 5e6  # positions a second, until it has been measured


class Pace:
    """Spreads `seconds` over about `moves` levels, following the machine's real speed."""

    def __init__(self, seconds: float, moves: int, narrowest: int = _NARROWEST) -> None:
        self._narrowest = narrowest
        self._began = time.monotonic()
        self._seconds = seconds
        self._moves = moves
        self._levels = self._positions = 0

    @property
    def moves_left(self) -> int:
        # The estimate may be too low, so some time is always kept back.
        return max(self._moves - self._levels, 4 + self._moves // 25)

    def widest(self) -> int:
        return 4 * self._width() + 100

    def width(self, held: int) -> int:
        """For the level that follows one of `held` positions."""
        self._levels += 1
        self._positions += held
        return self._width()

    def _width(self) -> int:
        elapsed = time.monotonic() - self._began
        rate = (self._positions + 0.01 * _FIRST_RATE) / (elapsed + 0.01)
        return max(self._narrowest, int(rate * (self._seconds - elapsed) / self.moves_left))
