"""LeetCode 200 and AcWing 1097."""

from collections.abc import Callable

from solvers.exercises import grids
from solvers.exercises.exercise import Exercise, Inputs, Method, Statement, one_a_line
from solvers.exercises.grids import Grid
from solvers.exercises.outputs import Number
from solvers.kind import Judge, par_or
from solvers.words import phrase

# Corners that touch, edges that would join if the grid wrapped, and arms that bend back.
_EDGES = [".", "#", "##", "#. .#", ".# #.", "#.#", "# . #", "#.# ###", ".# ##", "### #.# ###"]


def _inputs(values: str, side: int, share: float, write: Callable[[Grid], str]) -> Inputs:
    def drawn(rows: str) -> Grid:
        return grids.drawn(rows, lambda cell: values[cell == "#"])

    return Inputs(
        sample=drawn("##..# #...# ..#.. .#..#"),
        edges=list(map(drawn, _EDGES)),
        random=lambda rng, size: grids.random_grid(rng, size + 1, values, rng.uniform(0.2, 0.7)),
        largest=lambda rng: grids.scattered(rng, side, side, values, share),
        extremes=lambda _rng: [
            grids.winding(min(side, 300), min(side, 300), values[::-1]),
            [list(values * (side // 2))],
            [[one] for one in values * (side // 2)],
        ],
        every=lambda: grids.every_small(values),
        smaller=grids.smaller_grids(values[0]),
        write=write,
        allows=grids.has_cells,
    )


_ISLANDS = Exercise(
    statement=Statement(
        phrase("Count the islands"),
        phrase(
            "Cells of land that share a side belong to one island; touching at a corner is not "
            "enough. Count the islands."
        ),
        phrase('grid, up to 300 by 300, of the strings "1" for land and "0" for water.'),
        phrase("The number of islands."),
    ),
    techniques=("flood-fill",),
    method=Method("numIslands", {"grid": "List[List[char]]"}),
    inputs=_inputs("01", 300, 0.65, lambda grid: one_a_line([grid])),
    output=Number(),
    paths=(grids.CHOSEN_CELLS,),
    fits=lambda flood: not flood.diagonal,
)
_PONDS = Exercise(
    statement=Statement(
        phrase("Count the ponds"),
        phrase("Cells of water that share a side or a corner belong to one pond. Count the ponds."),
        phrase(
            "N and M, each from 1 to 1,000; then N rows of M characters, W for water and . for "
            "dry ground."
        ),
        phrase("The number of ponds."),
    ),
    techniques=("flood-fill",),
    inputs=_inputs(".W", 1000, 0.43, grids.under_its_size),
    output=Number(),
    paths=(grids.CHOSEN_CELLS,),
    seconds=5,
    fits=lambda flood: flood.diagonal,
)

JUDGES = {
    "leetcode-200": Judge(par_or(""), exercise=_ISLANDS),
    "acwing-1097": Judge(par_or(""), {"diagonal": True}, exercise=_PONDS),
}
