"""The circuit board."""

from solvers import limits
from solvers.kind import Example, Judge, Kind, par_or
from solvers.puzzles.circuit.current import warm_up
from solvers.puzzles.circuit.drawing import scene
from solvers.puzzles.circuit.editor import edit
from solvers.puzzles.circuit.formats import split_boards
from solvers.puzzles.circuit.generator import CircuitGenerator
from solvers.puzzles.circuit.rules import Circuit


def _example(title: str, rows: str) -> Example:
    lines = rows.split()
    return Example(title, "\n".join([f"{len(lines)} {len(lines[0])}", *lines]))


KIND = Kind(
    name="circuit",
    title="Circuit",
    tagline="Turn the fewest wires to light the lamp.",
    rules="Each tile holds a wire between two of its corners, and wires that meet at a corner are "
    "joined. Turn as few tiles as you can, so that current flows from the top left corner to the "
    "star at the bottom right and lights the lamp.",
    controls="Tap or click a tile to turn it. Arrow keys choose a tile, and Enter turns it.",
    input_help="AcWing 175: the numbers of rows and columns, then rows of / and \\. "
    "The size may be left out, and a count line of 1 may come first.",
    puzzle=Circuit,
    generator=CircuitGenerator(),
    edit=edit,
    scene=scene,
    examples=(
        _example("Loose connections", r"\\/\\ ///// ///\/ ////\ \/\\\ "),
        _example("One turn", r"\\/\\ \\/// /\\\\"),
        _example("The long way round", r"\\//\/\ \/\\\// \\////\ //////\ \//\/\\ /\\\\/\ \\/\/\\ "),
        _example("Never lit", r"\\/\ /\\/ \/\\"),
    ),
    judges={"acwing-175": Judge(par_or("NO SOLUTION"), split=split_boards)},
    text_limit=limits.GRID_TEXT,
    warm_up=warm_up,
)
