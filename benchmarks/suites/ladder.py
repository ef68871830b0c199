"""Word ladders, from a list of words to the answer, against networkx and plain Python.

All run on one thread.
"""

import math
import tracemalloc
from argparse import Namespace
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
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
SHARE_OF_PLAIN = 0.5  # the most of the plain search's time that we may take
CLOSE = (1, 2, 3, 4)  # moves
CUBE_LETTERS = 18

Case = tuple[str, str, list[str]]
Solver = Callable[[str, str, list[str]], tuple[int | None, int]]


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


def close_cases(words: list[str], moves: int) -> list[Case]:
    """Ends this far apart, where the time goes on taking in the list rather than on searching."""
    rng, found = Random(moves), []
    while len(found) < PAIRS:
        goal = rng.choice(words)
        away = Ladder.of(goal, goal, words).distances(words, Budget()) or []
        if starts := [word for word, far in zip(words, away, strict=True) if far == moves]:
            found.append((rng.choice(starts), goal, words))
    return found


def mean_times(solvers: list[Solver], batch: list[Case], rounds: int) -> list[float]:
    """The solvers take turns, so that a busy moment on the machine hits them alike."""
    best = [math.inf] * len(solvers)
    for _ in range(rounds):
        timed = [best_time(lambda s=one: [s(*case) for case in batch], 1) for one in solvers]
        assert all(answers == timed[0][1] for _, answers in timed)
        best = [min(old, new) for old, (new, _) in zip(best, timed, strict=True)]
    return [seconds / len(batch) for seconds in best]


def against_plain(work: str, batch: list[Case], rounds: int) -> Row:
    ours, theirs = mean_times([fewest, plain], batch, rounds)
    return Row(
        work,
        duration(ours),
        f"plain Python {duration(theirs)}",
        f"{ours / theirs:.2f} of its time",
        f"at most {SHARE_OF_PLAIN}",
        ours / theirs <= SHARE_OF_PLAIN,
    )


def rows(_arguments: Namespace) -> Iterator[Row]:
    for name, batch in (("English words of 5 letters", cases(5)), ("dense words", dense_cases())):
        work = f"Ladder, {WORDS:,} {name}: par and count"
        ours, theirs = mean_times([fewest, with_networkx], batch, 2)
        yield race(work, ours, "networkx", theirs, TARGET)
        yield against_plain(work, batch, 10)
        for moves in CLOSE:
            yield against_plain(f"{work}, par {moves}", close_cases(batch[0][2], moves), 40)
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
