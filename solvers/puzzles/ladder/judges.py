"""LeetCode 127 and 126."""

import json
from collections import Counter
from dataclasses import replace

from solvers.errors import OutOfBudget
from solvers.exercises.exercise import Exercise, Method, Statement
from solvers.exercises.outputs import Number, Output, is_table, read_json
from solvers.exercises.paths import as_moves
from solvers.kind import Judge
from solvers.puzzles.ladder.inputs import EVERY_LADDER, ONE_LADDER
from solvers.puzzles.ladder.ladder_map import in_words
from solvers.puzzles.ladder.limits import LADDER_WORDS_LISTED
from solvers.puzzles.ladder.reading import fold
from solvers.puzzles.ladder.rules import Ladder
from solvers.search.budget import Budget
from solvers.search.solution import Solution
from solvers.words import Phrase, phrase

Ladders = list[tuple[str, ...]]


def _words_in_ladder(_ladder: Ladder, solution: Solution, _budget: Budget) -> str:
    return "0" if solution.length is None else str(solution.length + 1)


def _every_ladder(ladder: Ladder, solution: Solution, budget: Budget) -> str:
    shortest = ladder.search(ladder.start, budget).ladders
    total = shortest.count(budget) if shortest else 0
    if total * (len(solution.moves) + 1) > LADDER_WORDS_LISTED:
        raise OutOfBudget(
            phrase(
                "There are {total} shortest ladders, and at most {most:,} words can be printed.",
                total=in_words(total),
                most=LADDER_WORDS_LISTED,
            )
        )
    return json.dumps(ladder.first_ladders(total, budget), ensure_ascii=False)


class _InAnyOrder(Output):
    is_brief = False

    def read(self, text: str) -> Ladders | None:
        return sorted(map(tuple, found)) if is_table(found := read_json(text), str) else None

    def paths(self, value: Ladders) -> list[str]:
        return list(map(" ".join, value))

    def difference(self, expected: Ladders, got: Ladders) -> Phrase:
        if not expected:
            return phrase("There is no solution, so the judge expects {answer}.", answer="[]")
        if missing := Counter(expected) - Counter(got):
            return phrase("This ladder is missing: {ladder}.", ladder=" → ".join(min(missing)))
        extra = min(Counter(got) - Counter(expected))
        return phrase("This ladder is one too many: {ladder}.", ladder=" → ".join(extra))


_PARAMETERS = {"beginWord": "str", "endWord": "str", "wordList": "List[str]"}
_WORDS = as_moves(phrase("the words of a ladder"), r"\w++", fold)

_LENGTH = Exercise(
    statement=Statement(
        phrase("Word ladder: how many words"),
        phrase(
            "A ladder goes from one word to another, changing one letter at a time. Every word "
            "after the first must be in the list. Find the shortest."
        ),
        phrase(
            "beginWord and endWord, which differ; and wordList, 1 to 5,000 different words. "
            "All have the same number of small letters, from 1 to 10."
        ),
        phrase("The number of words in the ladder, both ends included, or 0 if there is none."),
    ),
    techniques=("bidirectional", "bfs", "states"),
    method=Method("ladderLength", _PARAMETERS),
    inputs=ONE_LADDER,
    output=Number("0"),
    paths=(replace(_WORDS, names_start=lambda ladder, step: ladder.start == fold(step)),),
    fits=lambda ladder: not ladder.words.name,
)
_EVERY = replace(
    _LENGTH,
    statement=Statement(
        phrase("Word ladder: every shortest one"),
        _LENGTH.statement.task,
        phrase(
            "beginWord and endWord, which differ; and wordList, 1 to 500 different words. "
            "All have the same number of small letters, from 1 to 5."
        ),
        phrase("Every shortest ladder as a list of its words, in any order; [] if there is none."),
    ),
    techniques=("path", "bfs"),
    method=Method("findLadders", _PARAMETERS, "List[List[str]]"),
    inputs=EVERY_LADDER,
    output=_InAnyOrder(),
)

JUDGES = {
    "leetcode-127": Judge(_words_in_ladder, exercise=_LENGTH),
    "leetcode-126": Judge(_every_ladder, exercise=_EVERY),
}
