"""Flood fill."""

from solvers.exercises.exercise import Demonstration
from solvers.kind import About, Drawing, Example, Kind, Reading, Signs, Warming
from solvers.limits import GRID_TEXT
from solvers.puzzles.flood.drawing import backdrop, givens, scene, study
from solvers.puzzles.flood.editor import edit
from solvers.puzzles.flood.generator import FloodGenerator
from solvers.puzzles.flood.judges import JUDGES
from solvers.puzzles.flood.regions import warm_up
from solvers.puzzles.flood.rules import Flood
from solvers.words import phrase

_NECKLACES = "W.W..WW\n.W...W.\nW.W...W\n....W..\nWW.W.W.\n.W..W..\nW.....W"

KIND = Kind(
    name="flood",
    about=About(
        title=phrase("Flood fill"),
        tagline=phrase("Pour until every hollow is full."),
        rules=phrase(
            "Water poured into a hollow runs to every cell that it can reach, and that region then "
            "shows its number of cells. Fill them all. "
            "Each region takes one pour, so par counts them."
        ),
        controls=phrase(
            "Tap any part of a hollow to pour there. Arrow keys choose a hollow, and Enter pours."
        ),
        input_help=phrase(
            'Rows of W and . (AcWing 1097), a grid of 0 and 1, or grid = [["1","0"],["0","1"]] '
            "(LeetCode 200). W and 1 hold water. "
            "Add a line diagonal = true to let it cross corners."
        ),
        intro=phrase("Fill every hollow with water. Tap one to pour."),
    ),
    puzzle=Flood,
    signs=Signs("island|lake|pond|flood|岛屿|池塘", lambda *_: 0.45),
    generator=FloodGenerator(),
    drawing=Drawing(scene, study, backdrop, givens=givens),
    examples=(
        Example(
            phrase("Rock pools"), "WW..WWW\nWWW...W\n.W..W.W\n...WW..\nW.WWW.W\nW..W..W\nWW...WW"
        ),
        Example(phrase("Corners leak"), f"{_NECKLACES}\ndiagonal = true"),
        Example(phrase("Corners hold"), _NECKLACES),
        Example(
            phrase("Two spirals"),
            "11111111111\n00000000001\n11111111101\n10000000101\n10111110101\n10100000101\n"
            "10101111101\n10100000001\n10111111111\n10000000000\n11111111111",
        ),
    ),
    edit=edit,
    reading=Reading(options=("diagonal",), text_limit=GRID_TEXT),
    judges=JUDGES,
    lessons={"flood-fill": Demonstration("WW..W\nW..WW\n..W..\nW.WW.", ["bfs", "dfs"])},
    warming=Warming(warm_up),
)
