"""The magic board."""

from solvers.exercises.exercise import Demonstration
from solvers.kind import About, Drawing, Example, Kind, Signs
from solvers.puzzles.magic.drawing import scene
from solvers.puzzles.magic.editor import edit
from solvers.puzzles.magic.game import MagicGame
from solvers.puzzles.magic.generator import MagicGenerator
from solvers.puzzles.magic.judges import JUDGES
from solvers.puzzles.magic.rules import Magic
from solvers.words import phrase

KIND = Kind(
    name="magic",
    about=About(
        title=phrase("Magic board"),
        tagline=phrase("Three moves, eight squares, one pattern to match."),
        rules=phrase(
            "Make the eight squares match the target. A swaps the two rows, B moves the right "
            "column round to the left, and C turns the middle four clockwise."
        ),
        controls=phrase(
            "Tap A, B or C, or press those keys. You can also swipe up or down for A, "
            "swipe right for B, and tap the middle for C. The arrows do the same, with left for C."
        ),
        input_help=phrase(
            "AcWing 1107: the target's eight numbers, clockwise from the top left, "
            "such as 2 6 8 4 5 7 3 1."
        ),
        intro=phrase("Shuffle the squares to match the small target. Tap A, B or C."),
    ),
    puzzle=Magic,
    signs=Signs("magic|魔板", lambda *_: 0.8),
    generator=MagicGenerator(),
    game=MagicGame(MagicGenerator()),
    drawing=Drawing(scene),
    examples=(
        Example(phrase("Seven moves"), "2 6 8 4 5 7 3 1"),
        Example(phrase("One of each"), "5 1 8 6 3 7 2 4"),
        Example(phrase("Just two swapped"), "2 1 3 4 5 6 7 8"),
        Example(phrase("As far as it gets"), "4 3 1 2 5 6 7 8"),
    ),
    edit=edit,
    judges=JUDGES,
    lessons={"states": Demonstration("5 1 8 6 3 7 2 4", ["bfs", "dfs"])},
)
