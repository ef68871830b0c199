"""Lay tracks between stops as transit maps do: level, upright or at 45°, round other stops.

Tracks run on a grid twice as fine as the stops', whose points have even coordinates.
"""

import heapq
from collections import Counter
from collections.abc import Collection
from itertools import pairwise

Peg = tuple[int, int]  # x and y

# In order round the compass, so that neighbours differ by 45°.
HEADINGS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))

_STRAIGHT, _SLANTED = 10, 14
_BEND = (0, 5, 16)  # by eighths of a turn; none is sharper
_NEAR_A_STOP, _TOUCHING, _OVERLAPPING = 14, 8, 90


class Tracks:
    """Each track keeps clear of those laid before it, where it can."""

    def __init__(self, stops: Collection[Peg]) -> None:
        self._stops = set(stops)
        xs, ys = zip(*stops, strict=True)
        self._across = range(min(xs) - 1, max(xs) + 2)
        self._down = range(min(ys) - 1, max(ys) + 2)
        self._steps: Counter[frozenset[Peg]] = Counter()
        self.traffic: Counter[Peg] = Counter()

    def lay(self, start: Peg, end: Peg) -> list[Peg]:
        track = self._cheapest(start, end)
        self._steps.update(map(frozenset, pairwise(track)))
        self.traffic.update(track[1:-1])
        return track

    def _cheapest(self, start: Peg, end: Peg) -> list[Peg]:
        """A* over a peg and a heading. The lanes between stops always leave a way."""
        heap: list[tuple[int, int, int, tuple[Peg, ...]]] = [(0, 0, -1, (start,))]
        settled: set[tuple[Peg, int]] = set()
        while True:
            _, cost, heading, track = heapq.heappop(heap)
            peg = track[-1]
            if peg == end:
                return list(track)
            if (peg, heading) in settled:
                continue
            settled.add((peg, heading))
            for onward, (across, down) in enumerate(HEADINGS):
                turn = 0 if heading < 0 else min((onward - heading) % 8, (heading - onward) % 8)
                x, y = step = (peg[0] + across, peg[1] + down)
                if turn >= len(_BEND) or x not in self._across or y not in self._down:
                    continue
                if step == end or step not in self._stops:
                    total = cost + _BEND[turn] + self._step_cost(peg, step)
                    near, far = sorted((abs(end[0] - x), abs(end[1] - y)))
                    left = _SLANTED * near + _STRAIGHT * (far - near)
                    heapq.heappush(heap, (total + left, total, onward, (*track, step)))

    def _step_cost(self, peg: Peg, step: Peg) -> int:
        cost = _TOUCHING * self.traffic[step] + _OVERLAPPING * self._steps[frozenset((peg, step))]
        if peg[0] == step[0] or peg[1] == step[1]:
            return cost + _STRAIGHT
        corners = {(peg[0], step[1]), (step[0], peg[1])}
        return cost + _SLANTED + _NEAR_A_STOP * len(corners & self._stops)
