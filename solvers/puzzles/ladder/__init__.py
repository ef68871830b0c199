"""The word ladder."""

import json

from solvers.errors import OutOfBudget
from solvers.kind import About, Drawing, Example, Judge, Kind, Reading, Warming
from solvers.limits import LIST_TEXT
from solvers.puzzles.ladder.drawing import givens, scene, study
from solvers.puzzles.ladder.editor import edit
from solvers.puzzles.ladder.game import LadderGame
from solvers.puzzles.ladder.generator import LadderGenerator, warm_up
from solvers.puzzles.ladder.ladder_map import in_words
from solvers.puzzles.ladder.limits import LADDER_WORDS_LISTED
from solvers.puzzles.ladder.rules import Ladder
from solvers.search.budget import Budget
from solvers.search.solution import Solution
from solvers.words import phrase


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


_OTHER_NAMES = {
    **dict.fromkeys(["begin", "start", "startword", "source", "from"], "beginWord"),
    **dict.fromkeys(["end", "goal", "target", "targetword", "to"], "endWord"),
    **dict.fromkeys(["words", "dict", "worddict", "bank"], "wordList"),
}

KIND = Kind(
    name="ladder",
    about=About(
        title=phrase("Word ladder"),
        tagline=phrase("Change a letter, make a word, repeat."),
        rules=phrase(
            "Change one letter at a time until you reach the last word. Every rung must be a word: "
            "one from the puzzle's own list or, if it has none, from the English dictionary. "
            "Par is counted against the whole dictionary, rare words included."
        ),
        controls=phrase(
            "Tap the letter to change and then its new letter, or just type the next word. "
            "Left and right arrows choose a letter too, and Backspace takes one back."
        ),
        input_help=phrase(
            "Two words, such as cold warm, use the built-in dictionary. LeetCode 126 and 127: "
            'beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","cog"].'
        ),
        intro=phrase(
            "Climb to the last word, a letter at a time. Tap a letter to change it, or type."
        ),
    ),
    puzzle=Ladder,
    generator=LadderGenerator(),
    game=LadderGame(LadderGenerator()),
    drawing=Drawing(scene, study, givens=givens),
    examples=(
        Example(phrase("Cold to warm"), "cold warm"),
        Example(phrase("Head to tail"), "head tail"),
        Example(phrase("Flour to bread"), "flour bread"),
        Example(
            phrase("A list of its own"),
            'beginWord = "sea", endWord = "sky",\n'
            'wordList = ["set","sat","say","see","she","shy","sky","tea","pea","pet","pat","pay"]',
        ),
        Example(phrase("An aloof word"), "chart aloof"),
    ),
    edit=edit,
    reading=Reading(options=("all", "dictionary"), text_limit=LIST_TEXT, other_names=_OTHER_NAMES),
    judges={"leetcode-127": Judge(_words_in_ladder), "leetcode-126": Judge(_every_ladder)},
    warming=Warming(warm_up),
)
