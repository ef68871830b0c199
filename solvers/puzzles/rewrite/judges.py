"""AcWing 190. A case is a list of pairs: the start and the target, and then the rules."""

from collections.abc import Iterator, Sequence
from random import Random

from solvers.exercises.exercise import Exercise, Inputs, Statement, spaced
from solvers.exercises.outputs import Number
from solvers.exercises.paths import as_moves, as_positions
from solvers.exercises.shrinking import each_item, each_part, fewer
from solvers.kind import Judge, par_or
from solvers.puzzles.rewrite.matching import Rule, rewritings
from solvers.words import phrase

Case = list[tuple[str, str]]

_NONE = "NO ANSWER!"
_STEPS, _LONGEST = 10, 20
_FEW_STRINGS = 600


def _pairs(text: str) -> Case:
    words = text.split()
    return list(zip(words[::2], words[1::2], strict=True))


def _spread(string: str, pairs: Sequence[tuple[str, str]], steps: int) -> list[str] | None:
    """What the rules make, the latest last. None if that is too much for a small case."""
    rules, found, level = [Rule(*pair) for pair in pairs], {string: None}, [string]
    for _ in range(steps):
        made = (child for parent in level for _, child in rewritings(parent, rules))
        level = [child for child in dict.fromkeys(made) if child not in found]
        found.update(dict.fromkeys(level))
        if len(found) > _FEW_STRINGS or any(len(child) > _LONGEST for child in level):
            return None
    return list(found)


def _allows(case: Case) -> bool:
    """Any search can finish, and none meets a string that a right program might discard."""
    if len(case) < 2 or not all(map(all, case)):
        return False
    (start, target), *rules = case
    backwards = [(right, left) for left, right in rules]
    return bool(_spread(start, rules, _STEPS) and _spread(target, backwards, _STEPS))


def _random(rng: Random, size: int) -> Case:
    letters = rng.choice(["ab", "abc", "abc", "abcd"])

    def string(length: int) -> str:
        return "".join(rng.choices(letters, k=length))

    lengths = rng.choices([(1, 1), (2, 2), (2, 1), (1, 2)], [3, 6, 1, 1], k=min(6, 1 + size))
    rules = [(string(left), string(right)) for left, right in lengths]
    start = string(rng.randint(2, 3 + size // 3))
    made = _spread(start, rules, _STEPS + 2) or [start]
    target = rng.choice(made[len(made) // 2 :]) if rng.random() < 0.85 else string(len(start))
    return [(start, target), *rules]


def _smaller(case: Case) -> Iterator[Case]:
    (start, target), *rules = case
    yield from ([(start[1:], target[1:]), *rules], [(start[:-1], target[:-1]), *rules])
    yield from each_item(each_part(fewer, fewer))(case)


_EXERCISE = Exercise(
    statement=Statement(
        phrase("Rewrite the string"),
        phrase(
            "A step finds a rule's left side anywhere in the string, and puts its right side "
            "there instead. Find the fewest steps that turn string A into string B."
        ),
        phrase(
            "A and B on the first line; then up to 6 rules, one a line, until the input ends. "
            "No string has more than 20 characters."
        ),
        phrase("The number of steps if 10 or fewer will do, or else NO ANSWER!"),
    ),
    techniques=("bidirectional", "states"),
    inputs=Inputs(
        sample=_pairs("cat dog  ca co  ot og  c d  at ut"),
        edges=[
            _pairs("a b  a b"),
            _pairs("a a  a b"),
            _pairs("a b  b a"),
            _pairs("aa ab  a b"),
            _pairs("aaa ab  aa b"),
            _pairs("a c  a c  a b"),
            _pairs("a c  a b  a c"),
            _pairs("abbbbbbbbbb bbbbbbbbbba  ab ba"),
            _pairs("abbbbbbbbbbb bbbbbbbbbbba  ab ba"),
        ],
        random=_random,
        # A search from the start alone meets millions of strings, and one from each end hundreds.
        largest=lambda _rng: _pairs(f"{'a' * 16} {'a' * 13}ged  a b  b c  c d  d e  e f  c g"),
        # Rules that lengthen the string for ever, from either end: only the limit of steps ends it.
        extremes=lambda _rng: [
            _pairs("b a  b ab"),
            _pairs("a b  a aa  bb b"),
            _pairs(f"a {'a' * 11}  a aa"),
            _pairs(f"a {'a' * 12}  a aa"),
        ],
        smaller=_smaller,
        write=spaced,
        allows=_allows,
        rounds=400,
    ),
    output=Number(_NONE),
    paths=(
        as_moves(phrase("moves, each a rule from 1, @ and a place from 0"), "[0-9]++@[0-9]++"),
        as_positions(
            phrase("the strings that are made"),
            r"[^\s,\"'\[\]→]++",
            lambda progress, step: progress.string == step,
        ),
    ),
    fits=lambda rewrite: rewrite.max_steps == _STEPS,
)

JUDGES = {"acwing-190": Judge(par_or(_NONE), exercise=_EXERCISE)}
