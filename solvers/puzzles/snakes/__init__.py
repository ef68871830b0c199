"""Snakes and ladders, with every roll chosen."""

from solvers.kind import About, Drawing, Kind, Reading, Signs
from solvers.puzzles.snakes.drawing import givens, scene, study
from solvers.puzzles.snakes.editor import edit
from solvers.puzzles.snakes.examples import EXAMPLES
from solvers.puzzles.snakes.game import SnakesGame
from solvers.puzzles.snakes.generator import SnakesGenerator
from solvers.puzzles.snakes.judges import JUDGES
from solvers.puzzles.snakes.reading import glean
from solvers.puzzles.snakes.rules import Snakes
from solvers.words import phrase

KIND = Kind(
    name="snakes",
    about=About(
        title=phrase("Snakes and ladders"),
        tagline=phrase("No luck needed: you choose every roll."),
        rules=phrase(
            "Choose each roll of the die, and reach the last square in as few rolls as you can. "
            "Land at the foot of a ladder and you climb it; land on a snake's head and you "
            "slide to its tail. A roll takes one snake or ladder at most, "
            "and may not pass the last square."
        ),
        controls=phrase("Tap a die, or one of the six squares ahead. The keys 1 to 6 roll too."),
        input_help=phrase(
            "LeetCode 909: board = [[-1,-1],[-1,3]], or the same rows on lines, top row first. "
            "A plain square is -1; any other holds the square that its snake or ladder leads to."
        ),
        intro=phrase("Reach the last square. You choose each roll: tap a die."),
    ),
    puzzle=Snakes,
    signs=Signs(
        "snake|蛇梯", lambda board, _: 0.9 if 2 * len(board.jumps) <= board.side**2 else 0.3
    ),
    generator=SnakesGenerator(),
    game=SnakesGame(SnakesGenerator()),
    drawing=Drawing(scene, study, givens=givens),
    examples=EXAMPLES,
    edit=edit,
    reading=Reading(glean=glean),
    judges=JUDGES,
)
