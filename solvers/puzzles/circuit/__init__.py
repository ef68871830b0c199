"""The circuit board."""

from solvers.exercises.exercise import Demonstration
from solvers.kind import About, Drawing, Example, Kind, Reading, Signs, Warming
from solvers.limits import GRID_TEXT
from solvers.puzzles.circuit.drawing import givens, scene, study
from solvers.puzzles.circuit.editor import edit
from solvers.puzzles.circuit.game import CircuitGame
from solvers.puzzles.circuit.generator import CircuitGenerator
from solvers.puzzles.circuit.judges import JUDGES
from solvers.puzzles.circuit.repair_search import warm_up
from solvers.puzzles.circuit.rules import Circuit
from solvers.words import Phrase, phrase


def _example(title: Phrase, rows: str) -> Example:
    lines = rows.split()
    return Example(title, "\n".join([f"{len(lines)} {len(lines[0])}", *lines]))


KIND = Kind(
    name="circuit",
    about=About(
        title=phrase("Circuit"),
        tagline=phrase("Turn the fewest wires to light the lamp."),
        rules=phrase(
            "Each tile holds a wire between two of its corners, and wires that meet at a corner "
            "are joined. Turn as few tiles as you can, so that current flows from the top left "
            "corner to the star at the bottom right and lights the lamp."
        ),
        controls=phrase(
            "Tap or click a tile to turn it. Arrow keys choose a tile, and Enter turns it."
        ),
        input_help=phrase(
            "AcWing 175: the numbers of rows and columns, then rows of / and \\. "
            "The size may be left out, and a count line of 1 may come first."
        ),
        intro=phrase("Join the battery to the lamp. Tap a tile to turn its wire."),
    ),
    puzzle=Circuit,
    signs=Signs("circuit|电路"),
    generator=CircuitGenerator(),
    game=CircuitGame(CircuitGenerator()),
    drawing=Drawing(scene, study, givens=givens),
    examples=(
        _example(phrase("Loose connections"), r"\\/\\ ///// ///\/ ////\ \/\\\ "),
        _example(phrase("One turn"), r"\\/\\ \\/// /\\\\"),
        _example(
            phrase("The long way round"),
            r"\\//\/\ \/\\\// \\////\ //////\ \//\/\\ /\\\\/\ \\/\/\\ ",
        ),
        _example(phrase("Never lit"), r"\\/\ /\\/ \/\\"),
    ),
    edit=edit,
    reading=Reading(text_limit=GRID_TEXT),
    judges=JUDGES,
    lessons={
        "0-1-bfs": Demonstration("/\\/\\\\\n//\\/\\\n\\/\\//", ["zero-one-bfs", "dijkstra", "bfs"])
    },
    warming=Warming(warm_up),
)
