"""The shape of a snake and of a ladder. A point is x + yj, in SVG units."""

import cmath
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

_RAIL, _RUNG_GAP, _OVERHANG = 1.45, 2.7, 0.9
_GIRTH, _SWAY, _HALF_WAVE, _SAMPLE_GAP = 1.25, 2.1, 9.5, 1.1
_MOST_SAMPLES = 90


@dataclass(frozen=True)
class Ladder:
    rails: str
    rungs: str


@dataclass(frozen=True)
class Snake:
    body: str
    markings: str
    head: str  # a transform, for a head drawn facing right


def ladder(foot: complex, top: complex) -> Ladder:
    length = abs(top - foot)
    along = (top - foot) / length
    across, beyond = along * _RAIL * 1j, along * _OVERHANG
    spaces = round(length / _RUNG_GAP)
    rungs = (foot + (top - foot) * (rung + 0.5) / spaces for rung in range(spaces))
    return Ladder(
        "".join(line([foot - beyond + side, top + beyond + side]) for side in (across, -across)),
        "".join(line([middle - across, middle + across]) for middle in rungs),
    )


def snake(head: complex, tail: complex) -> Snake:
    samples = min(round(abs(tail - head) / _SAMPLE_GAP) + 8, _MOST_SAMPLES)
    middle = spine(head, tail, samples)
    left, right = [], []
    for index, point in enumerate(middle):
        heading = middle[min(index + 1, samples)] - middle[max(index - 1, 0)]
        flank = heading / abs(heading) * 1j * _girth(index / samples)
        left.append(point + flank)
        right.append(point - flank)
    facing = math.degrees(cmath.phase(middle[0] - middle[2]))
    return Snake(
        line(left + right[::-1]) + "z",
        line(middle[2 : samples * 4 // 5]),
        f"translate({head.real:g} {head.imag:g}) rotate({facing:.0f})",
    )


def spine(head: complex, tail: complex, steps: int) -> list[complex]:
    """Points down the middle of a snake, from its head to the tip of its tail."""
    length = abs(tail - head)
    bends = min(max(2, round(length / _HALF_WAVE)), 9)
    sway = (tail - head) / length * 1j * min(_SWAY, length / 9)
    if head.real > tail.real:
        sway = -sway
    shares = (step / steps for step in range(steps + 1))
    return [head + (tail - head) * at + sway * math.sin(math.pi * bends * at) for at in shares]


def line(points: Iterable[complex]) -> str:
    return "M" + " ".join(pairs(list(points)))


def pairs(points: Sequence[complex]) -> list[str]:
    return [f"{round(point.real, 2):g},{round(point.imag, 2):g}" for point in points]


def _girth(share: float) -> float:
    """Half the width: a neck, a belly, and a tail that comes to a point."""
    return _GIRTH * min(0.72 + 1.4 * share, 1, 0.1 + 1.35 * (1 - share) ** 0.75)
