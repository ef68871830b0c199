"""Word lists to test programs with."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from random import Random
from string import ascii_lowercase

from solvers.exercises.exercise import Inputs
from solvers.exercises.shrinking import each_part, fewer, unchanged, without

Case = tuple[str, str, list[str]]


def _case(words: str) -> Case:
    begin, end, *listed = words.split()
    return begin, end, listed


def _random(rng: Random, size: int) -> Case:
    """Few letters, so that many words are neighbours and ways of nearly equal length cross."""
    letters, length = rng.choice([("abcdef", 2), ("abc", 3), ("abcd", 3), ("ab", 5)])
    every = list(map("".join, product(letters, repeat=length)))
    begin, end, *listed = rng.sample(every, min(3 + 2 * size, 2 * len(every) // 3))
    listed += [end] * (rng.random() < 0.95) + [begin] * (rng.random() < 0.3)
    return begin, end, rng.sample(listed, len(listed))


def _smaller(case: Case) -> Iterator[Case]:
    yield from each_part(unchanged, unchanged, fewer)(case)
    begin, end, listed = case
    for cut in (slice(at, at + 1) for at in range(len(begin))):
        shorter = dict.fromkeys(without(word, cut) for word in listed)
        yield without(begin, cut), without(end, cut), list(shorter)
    yield from ((word, end, listed) for word in listed if word < begin)
    yield from ((begin, word, listed) for word in listed if word < end)


def _changed(rng: Random, word: str, at: int) -> str:
    return word[:at] + rng.choice(ascii_lowercase.replace(word[at], "")) + word[at + 1 :]


def _many_words(rng: Random) -> Case:
    """Too many to compare each with each."""
    words = ["a" * 10]
    while len(words) < 5001:
        words.append(_changed(rng, rng.choice(words[-40:]), rng.randrange(10)))
    listed = list(dict.fromkeys(words[1:]))
    return words[0], words[-1], rng.sample(listed, len(listed))


def _many_wrong_ways(rng: Random) -> Case:
    """One ladder, beside millions of equally short ones that lead nowhere."""
    begin = "aaaaa"
    words: list[str] = []
    decoy = end = begin
    for turn in range(26):
        first, second = (0, 1) if turn % 2 else (2, 3)
        one, other = _changed(rng, decoy, first), _changed(rng, decoy, second)
        decoy = one[:second] + other[second:]
        words += [one, other, decoy]
    for turn in range(54):
        words.append(end := _changed(rng, end, 4 - turn % 5))
    words += ("".join(rng.choices(ascii_lowercase, k=5)) for _ in range(500 - len(words)))
    listed = list(dict.fromkeys(words))
    return begin, end, rng.sample(listed, len(listed))


def _one_long_ladder(rng: Random, length: int, words: int) -> Case:
    chain = ["a" * length]
    for turn in range(words):
        chain.append(_changed(rng, chain[-1], turn % length))
    listed = [word for word in dict.fromkeys(chain) if word != chain[0]]
    return chain[0], listed[-1], rng.sample(listed, len(listed))


ONE_LADDER = Inputs(
    sample=_case("cat dog  cot cog dot dog bat"),
    edges=[
        _case("a b  b"),
        _case("a z  z"),
        _case("a b  c"),
        _case("aa bb  bb"),
        _case("aa bb  ab"),
        _case("aa bb  aa ab bb"),
        _case("aa bb  ab ba bb"),
        _case("a c  a b c"),
        _case("aaa bbc  aba baa bba bbc"),
        _case("cbb bca  bbb bab bcb bca baa"),
    ],
    random=_random,
    largest=_many_words,
    extremes=lambda rng: [_one_long_ladder(rng, 10, 2000)],
    smaller=_smaller,
    allows=lambda case: case[0] != case[1] and bool(case[2]),
    rounds=400,
)
EVERY_LADDER = replace(
    ONE_LADDER, largest=_many_wrong_ways, extremes=lambda rng: [_one_long_ladder(rng, 5, 200)]
)
