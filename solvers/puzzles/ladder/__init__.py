"""The word ladder."""

import json

from solvers import limits
from solvers.budget import Budget
from solvers.errors import OutOfBudget
from solvers.kind import Example, Judge, Kind
from solvers.puzzles.ladder.drawing import scene
from solvers.puzzles.ladder.editor import edit
from solvers.puzzles.ladder.generator import LadderGenerator, warm_up
from solvers.puzzles.ladder.ladder_map import in_words
from solvers.puzzles.ladder.rules import Ladder
from solvers.solution import Solution


def _words_in_ladder(_ladder: Ladder, solution: Solution, _budget: Budget) -> str:
    return "0" if solution.length is None else str(solution.length + 1)


def _every_ladder(ladder: Ladder, solution: Solution, budget: Budget) -> str:
    shortest = ladder.search(ladder.start, budget).ladders
    total = shortest.count(budget) if shortest else 0
    if total * (len(solution.moves) + 1) > limits.LADDER_WORDS_LISTED:
        raise OutOfBudget(
            f"There are {in_words(total)} shortest ladders, "
            f"and at most {limits.LADDER_WORDS_LISTED:,} words can be printed."
        )
    return json.dumps(ladder.first_ladders(total, budget), ensure_ascii=False)


KIND = Kind(
    name="ladder",
    title="Word ladder",
    tagline="Change a letter, make a word, repeat.",
    rules="Change one letter at a time until you reach the last word. Every rung must be a word: "
    "one from the puzzle's own list or, if it has none, from the English dictionary. "
    "Par is counted against the whole dictionary, rare words included.",
    controls="Tap the letter to change and then its new letter, or just type the next word. "
    "Left and right arrows choose a letter too, and Backspace takes one back.",
    input_help="Two words, such as cold warm, use the built-in dictionary. LeetCode 126 and 127: "
    'beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","cog"].',
    puzzle=Ladder,
    generator=LadderGenerator(),
    edit=edit,
    scene=scene,
    examples=(
        Example("Cold to warm", "cold warm"),
        Example("Head to tail", "head tail"),
        Example("Flour to bread", "flour bread"),
        Example(
            "A list of its own",
            'beginWord = "sea", endWord = "sky",\n'
            'wordList = ["set","sat","say","see","she","shy","sky","tea","pea","pet","pat","pay"]',
        ),
        Example("An aloof word", "chart aloof"),
    ),
    judges={"leetcode-127": Judge(_words_in_ladder), "leetcode-126": Judge(_every_ladder)},
    options=("all", "dictionary"),
    text_limit=limits.LIST_TEXT,
    warm_up=warm_up,
)
