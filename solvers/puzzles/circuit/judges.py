"""AcWing 175. A case is a list of boards."""

from random import Random

from solvers.exercises import grids
from solvers.exercises.exercise import Exercise, Inputs, Statement
from solvers.exercises.grids import Grid
from solvers.exercises.outputs import Number
from solvers.exercises.shrinking import each_item
from solvers.kind import Judge, par_or
from solvers.puzzles.circuit.reading import split_boards
from solvers.words import phrase

_NONE = "NO SOLUTION"
_WIRES = "\\/"


def _boards(*drawings: str) -> list[Grid]:
    """With `b` for a backslash."""
    return [grids.drawn(rows.replace("b", "\\")) for rows in drawings]


def _board(rng: Random, size: int) -> Grid:
    rows, columns = rng.randint(1, size + 1), rng.randint(1, size + 1)
    if rng.random() < 0.9:
        columns += (rows + columns) % 2
    return grids.scattered(rng, rows, columns, _WIRES, 0.55)


_EXERCISE = Exercise(
    statement=Statement(
        phrase("Mend the circuit"),
        phrase(
            "Each tile of a board holds a wire along one of its diagonals. Turning a tile puts "
            "its wire on the other. Find the fewest turns that join the board's top left corner to "
            "its bottom right one."
        ),
        phrase(
            "The number of boards, up to 5. For each, its rows and columns, from 1 to 500; "
            "then the rows, of / and \\."
        ),
        phrase("A line for each board: the number of turns, or NO SOLUTION."),
    ),
    techniques=("0-1-bfs",),
    inputs=Inputs(
        sample=_boards("b/bb/ ///// b/b//"),
        edges=[
            *map(_boards, ["b", "/", "bb", "b/b", "b / b", "// //", "b/b b// bbb"]),
            _boards("/", "b"),
            _boards("bb", "b"),
            _boards("b/ /b", "// //"),
        ],
        random=lambda rng, size: [_board(rng, size) for _ in range(rng.choice([1, 1, 2, 3]))],
        largest=lambda rng: [grids.scattered(rng, 500, 500, _WIRES, 0.6)],
        extremes=lambda rng: [
            [[["/"] * 200 for _ in range(200)]],
            [grids.scattered(rng, *shape, _WIRES, 0.5) for shape in ((2, 500), (500, 2), (1, 499))],
        ],
        every=lambda: ([board] for board in grids.every_small(_WIRES)),
        smaller=each_item(grids.smaller_grids("\\")),
        write=lambda boards: "\n".join([str(len(boards)), *map(grids.under_its_size, boards)]),
        allows=lambda boards: bool(boards) and all(map(grids.has_cells, boards)),
    ),
    output=Number(_NONE, many=True),
    paths=(grids.CHOSEN_CELLS,),
    seconds=3,
)

JUDGES = {"acwing-175": Judge(par_or(_NONE), split=split_boards, exercise=_EXERCISE)}
