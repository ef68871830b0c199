"""The word ladder."""

from solvers.exercises.exercise import Demonstration
from solvers.kind import About, Drawing, Example, Kind, Reading, Signs, Warming
from solvers.limits import LIST_TEXT
from solvers.puzzles.ladder.drawing import givens, scene, study
from solvers.puzzles.ladder.editor import edit
from solvers.puzzles.ladder.game import LadderGame
from solvers.puzzles.ladder.generator import LadderGenerator, warm_up
from solvers.puzzles.ladder.judges import JUDGES
from solvers.puzzles.ladder.rules import Ladder
from solvers.words import phrase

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
    signs=Signs("word|ladder|接龙", lambda *_: 0.7),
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
    judges=JUDGES,
    lessons={
        "bidirectional": Demonstration(
            'beginWord = "cat", endWord = "dog",\n'
            'wordList = ["bat","hat","cap","cot","hot","cop",\n'
            '"dot","cog","log","fog","dig","dog"]',
            ["bidirectional", "bfs"],
        )
    },
    warming=Warming(warm_up),
)
