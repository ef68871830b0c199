"""Catch that cow."""

from solvers.kind import About, Drawing, Example, Kind, Reading, Signs
from solvers.puzzles.cow.drawing import scene
from solvers.puzzles.cow.editor import edit
from solvers.puzzles.cow.game import CowGame
from solvers.puzzles.cow.generator import CowGenerator
from solvers.puzzles.cow.judges import JUDGES
from solvers.puzzles.cow.rules import Cow
from solvers.words import phrase

KIND = Kind(
    name="cow",
    about=About(
        title=phrase("Catch that cow"),
        tagline=phrase("Step or double your way along the number line."),
        rules=phrase(
            "Land the farmer exactly on the cow. Each move steps back one, steps forward one, "
            "or doubles his number. The line runs from 0 to a million, and the cow stays put."
        ),
        controls=phrase(
            "Tap the number to land on. "
            "The left and right arrows or swipes step, and up doubles; so do the keys −, + and *."
        ),
        input_help=phrase("AcWing 1100: the farmer's number and then the cow's, such as 5 17."),
        intro=phrase("Land on the cow. Tap a number to step by one, or to double."),
    ),
    puzzle=Cow,
    reading=Reading(finds=False),
    signs=Signs("cow|抓住那头牛", lambda _, notes: 0.3 if notes.guesses else 0.6),
    generator=CowGenerator(),
    game=CowGame(CowGenerator()),
    drawing=Drawing(scene),
    examples=(
        Example(phrase("Across the meadow"), "5 17"),
        Example(phrase("Overshoot"), "3 47"),
        Example(phrase("Back before forward"), "23 160"),
        Example(phrase("From the gate"), "0 100000"),
    ),
    edit=edit,
    judges=JUDGES,
)
