"""Word ladders, from a list of words to the answer, against networkx and plain Python."""

import tracemalloc
from argparse import Namespace
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import combinations, product
from math import factorial
from random import Random
from string import ascii_lowercase

import networkx

from benchmarks.measure import Row, best_time, duration, race
from solvers import limits
from solvers.puzzles.ladder.rules import Ladder
from solvers.puzzles.ladder.wordlist import DICTIONARIES, dictionary
from solvers.search.budget import Budget
from solvers.solving import solve

WORDS, PAIRS, TARGET = 5000, 8, 10
CUBE_LETTERS = 18

Case = tuple[str, str, list[str]]


def fewest(start: str, goal: str, words: list[str]) -> tuple[int | None, int]:
    ladder, budget = Ladder.of(start, goal, words), Budget(limits.MAX_SECONDS)
    solution = solve(ladder, budget)
    return solution.length, ladder.fields(solution, budget)["count"]


def with_networkx(start: str, goal: str, words: list[str]) -> tuple[int, int]:
    groups = defaultdict(list)
    for word in words:
        for place in range(len(word)):
            groups[f"{word[:place]}_{word[place + 1 :]}"].append(word)
    graph = networkx.Graph(pair for group in groups.values() for pair in combinations(group, 2))
    ladders = list(networkx.all_shortest_paths(graph, start, goal))
    return len(ladders[0]) - 1, len(ladders)


def plain(start: str, goal: str, words: list[str]) -> tuple[int, int]:
    """The usual answer to LeetCode 127, from both ends, counting the ways as it goes."""
    unseen, near, far, moves = set(words) - {start, goal}, Counter([start]), Counter([goal]), 0
    while True:
        near, far = sorted((near, far), key=len)
        following: Counter[str] = Counter()
        moves, met = moves + 1, 0
        for word, ways in near.items():
            for place in range(len(word)):
                head, tail = word[:place], word[place + 1 :]
                for letter in ascii_lowercase:
                    if (other := head + letter + tail) in unseen:
                        following[other] += ways
                    elif other in far:
                        met += ways * far[other]
        if met:
            return moves, met
        unseen.difference_update(following)
        near = following


def cases(letters: int) -> list[Case]:
    """English words, with goals chosen at random and the starts that lie farthest from them."""
    rng = Random(letters)
    words, found = rng.sample(dictionary(DICTIONARIES[-1], letters).words, WORDS), []
    while len(found) < PAIRS:
        goal = rng.choice(words)
        away = Ladder.of(goal, goal, words).distances(words, Budget()) or []
        moves, start = max((moves or 0, word) for moves, word in zip(away, words, strict=True))
        if moves >= 10:
            found.append((start, goal, words))
    return found


def dense_cases() -> list[Case]:
    """Half of all the words of four letters from ten, where the levels are wide."""
    rng = Random(0)
    words = rng.sample(["".join(word) for word in product("abcdefghij", repeat=4)], WORDS)
    return [(*rng.sample(words, 2), words) for _ in range(PAIRS)]


def rows(_arguments: Namespace) -> Iterator[Row]:
    for name, batch in (("English words of 5 letters", cases(5)), ("dense words", dense_cases())):
        work = f"Ladder, {WORDS:,} {name}: par and count"
        ours, answers = best_time(lambda batch=batch: [fewest(*case) for case in batch], 5)
        for title, peer in (("networkx", with_networkx), ("plain Python", plain)):
            theirs, expected = best_time(lambda b=batch, p=peer: [p(*case) for case in b], 2)
            assert answers == expected
            target = TARGET if peer is with_networkx else None
            yield race(work, ours / PAIRS, title, theirs / PAIRS, target)
    yield _cube()


def _cube() -> Row:
    words = ["".join(word) for word in product("ab", repeat=CUBE_LETTERS)]
    work = partial(fewest, words[0], words[-1], words)
    seconds, answer = best_time(work, 2)
    assert answer == (CUBE_LETTERS, factorial(CUBE_LETTERS))
    tracemalloc.start()
    work()
    megabytes = tracemalloc.get_traced_memory()[1] / limits.MEGABYTE
    tracemalloc.stop()
    return Row(
        f"Ladder, {len(words):,} words with {CUBE_LETTERS}! shortest ladders: par and count",
        duration(seconds),
        "",
        f"{megabytes:.0f} MB",
        f"{limits.DEFAULT_SECONDS:g} s",
        seconds <= limits.DEFAULT_SECONDS,
    )
