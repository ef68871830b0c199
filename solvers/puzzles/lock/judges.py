"""LeetCode 752."""

from collections.abc import Iterator
from random import Random

from solvers.exercises.exercise import Exercise, Inputs, Method, Statement
from solvers.exercises.outputs import Number
from solvers.exercises.paths import as_moves, as_positions
from solvers.exercises.shrinking import each_part, fewer
from solvers.kind import Judge, par_or
from solvers.puzzles.lock.dead_ends import ANY
from solvers.puzzles.lock.rules import Lock, turned
from solvers.words import phrase

Case = tuple[list[str], str]  # the dead ends and the target

_START = "0000"


def _around(code: str) -> list[str]:
    return [turned(code, wheel, by) for wheel in range(4) for by in (1, -1)]


def _nearer_start(code: str) -> Iterator[str]:
    turning = [wheel for wheel, digit in enumerate(code) if digit != "0"]
    yield from (turned(code, wheel, -int(code[wheel])) for wheel in turning)
    yield from (turned(code, wheel, 1 if code[wheel] > "5" else -1) for wheel in turning)


def _random(rng: Random, size: int) -> Case:
    """Dead ends matter only near the way, so that is where they go."""
    way = [_START]
    for _ in range(1 + size // 2):
        way.append(rng.choice(_around(way[-1])))
    near = sorted({code for step in way for code in _around(step)} - {_START, way[-1]})
    return rng.sample(near, rng.randint(len(near) // 3, len(near) - 2)), way[-1]


def _largest(rng: Random) -> Case:
    others = (f"{code:04}" for code in rng.sample(range(1, 5555), 492))
    return [*others, *_around("5555")], "5555"


def _far(rng: Random) -> Case:
    """As many dead ends as there may be, all near the start, so that the way winds out."""
    codes = sorted((f"{code:04}" for code in range(1, 10_000)), key=_turns)
    return rng.sample(codes[:800], 500), rng.choice(codes[800:])


def _turns(code: str) -> int:
    return sum(min(digit, 10 - digit) for digit in map(int, code))


def _attempt(lock: Lock, code: str, step: str) -> str | None:
    return next((move for move, other in lock.turns(code) if other == step), None)


_EXERCISE = Exercise(
    statement=Statement(
        phrase("Open the lock"),
        phrase(
            "A lock with four wheels shows 0000. A move turns one wheel a notch either way, and 9 "
            "is next to 0. If the lock ever shows a dead end, it jams. Find the fewest moves that "
            "make it show the target."
        ),
        phrase("deadends, 1 to 500 strings of four digits; and target, which is not among them."),
        phrase("The number of moves, or -1 if there is no way."),
    ),
    techniques=("states", "bfs", "bidirectional"),
    method=Method("openLock", {"deadends": "List[str]", "target": "str"}),
    inputs=Inputs(
        sample=(["0001", "0010", "0102", "0120"], "0112"),
        edges=[
            (["8888"], _START),
            (["8888"], "0001"),
            (["8888"], "9000"),
            ([_START], "0001"),
            (["0001"], "0002"),
            (["0009"], "0008"),
            (_around(_START), "0002"),
            (_around("0002"), "0002"),
            (["8888"], "5555"),
        ],
        random=_random,
        largest=_largest,
        extremes=lambda rng: [_far(rng) for _ in range(4)],
        smaller=each_part(fewer, _nearer_start),
        allows=lambda case: bool(case[0]) and case[1] not in case[0],
        rounds=30,
    ),
    output=Number(),
    paths=(
        as_positions(phrase("the codes that the lock shows"), "[0-9]++", str.__eq__, _attempt),
        as_moves(phrase("turns, such as 2+ and 4-"), "[1-9][+-]"),
    ),
    fits=lambda lock: lock.start == _START and ANY not in "".join(lock.dead_ends),
)

JUDGES = {"leetcode-752": Judge(par_or("-1"), exercise=_EXERCISE)}
