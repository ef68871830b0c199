"""A few patterns that together bar every direct way from all zeros to a target."""

from collections import Counter
from itertools import combinations, pairwise, product
from random import Random

from solvers.puzzles.lock.dead_ends import masked_by

_WHOLE_WHEEL_CHANCE = 0.25


def barrier(rng: Random, target: str, may_stop_a_wheel: bool) -> frozenset[str]:
    """Each is drawn by how many of the remaining ways it bars. Empty if some cannot be barred."""
    wheels = range(len(target))
    runs = [_digits_passed(int(digit)) for digit in target]
    codes = ["".join(digits) for digits in product(*runs)]
    shapes: list[tuple[int, ...]] = list(combinations(wheels, 2))
    if may_stop_a_wheel and rng.random() < _WHOLE_WHEEL_CHANCE:
        shapes += combinations(wheels, 1)
    stars = [[wheel not in shape for wheel in wheels] for shape in shapes]
    patterns = {code: {masked_by(code, one) for one in stars} for code in codes}
    spared = patterns[codes[0]] | patterns[target]
    walls: set[str] = set()
    while True:
        passable = [code for code in codes if walls.isdisjoint(patterns[code])]
        out, home = _ways(passable, runs), _ways(passable[::-1], [run[::-1] for run in runs])
        if not out[target]:
            return frozenset(walls)
        barred: Counter[str] = Counter()
        for code in passable:
            if through := out[code] * home[code]:
                barred.update(dict.fromkeys(patterns[code] - spared, through))
        if not barred:
            return frozenset()
        offered = sorted(barred)
        walls.update(rng.choices(offered, [barred[wall] ** 3 for wall in offered]))


def _digits_passed(digit: int) -> str:
    return "0123456789"[: digit + 1] if digit <= 5 else "0987654321"[: 11 - digit]


def _ways(codes: list[str], runs: list[str]) -> Counter[str]:
    """The direct ways from the first code to each. A code comes after all that lead to it."""
    ways = Counter(codes[:1])
    onward = [dict(pairwise(run)) for run in runs]
    for code in codes:
        if count := ways[code]:
            for wheel, digit in enumerate(code):
                if digit in onward[wheel]:
                    ways[code[:wheel] + onward[wheel][digit] + code[wheel + 1 :]] += count
    return ways
