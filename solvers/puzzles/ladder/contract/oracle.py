import json
from functools import cache
from math import inf

from hypothesis import strategies as st

from tests.oracles import fewest_steps


@st.composite
def cases(draw):
    length = draw(st.integers(1, 4))
    word = st.text("abc", min_size=length, max_size=length)
    words = draw(st.lists(word, min_size=2 ** (length - 1), max_size=12 * length))
    return draw(word), draw(st.sampled_from(words) | word), words


def text(case):
    start, goal, words = case
    listed = json.dumps(words, ensure_ascii=False)
    return f'beginWord = "{start}", endWord = "{goal}", wordList = {listed}'


def near(word, words):
    return sorted({other for other in words if sum(map(str.__ne__, word, other)) == 1})


def par(case):
    start, goal, words = case
    return fewest_steps(start, lambda word: near(word, words), goal.__eq__)


def ladders(case):
    """Every shortest ladder, in alphabetical order."""
    start, goal, words = case
    paths, seen = [[start]], {start}
    while paths and goal not in seen:
        paths = [[*path, new] for path in paths for new in near(path[-1], words) if new not in seen]
        seen.update(path[-1] for path in paths)
    return [path for path in paths if path[-1] == goal]


def is_piece(puzzle, word):
    """A word of the dictionary on a shortest ladder, or met in a search's first two steps."""
    onward, back = (_moves_from(puzzle, end) for end in (puzzle.start, puzzle.goal))
    made, left = onward.get(word, inf), back.get(word, inf)
    return min(made, left) <= 2 or made + left == onward.get(puzzle.goal)


@cache
def _moves_from(puzzle, end):
    moves, queue = {end: 0}, [end]
    for word in queue:
        for _, other in puzzle.neighbors(word):
            if other not in moves:
                moves[other] = moves[word] + 1
                queue.append(other)
    return moves


def essence(ladder):
    """The option `all` changes the API's answer, and not the game."""
    return ladder.start, ladder.goal, ladder.words.name or sorted(ladder.words.words)
