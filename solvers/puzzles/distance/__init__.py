"""The distance map."""

from solvers.exercises.exercise import Demonstration
from solvers.kind import About, Drawing, Example, Kind, Reading, Signs, Warming
from solvers.limits import GRID_TEXT
from solvers.puzzles.distance.drawing import backdrop, scene
from solvers.puzzles.distance.editor import edit
from solvers.puzzles.distance.generator import DistanceGenerator
from solvers.puzzles.distance.judges import JUDGES
from solvers.puzzles.distance.rules import DistanceMap
from solvers.search.grid import warm_up
from solvers.words import phrase

KIND = Kind(
    name="distance",
    about=About(
        title=phrase("Distance map"),
        tagline=phrase("Walk in from the coldest cell."),
        rules=phrase(
            "Heat spreads from each star a step at a time, so every cell shows how far away its "
            "nearest star is. Walk from the farthest cell to any star in as few steps as you can. "
            "For a real test, cover the map and judge by eye."
        ),
        controls=phrase(
            "Swipe or press an arrow key to take a step. "
            "Tap a cell in the marble's row or column to roll there."
        ),
        input_help=phrase(
            "A grid of 0 and 1, where 1 is a source (AcWing 173). For LeetCode 542, where 0 is, "
            "paste mat = [[0,1],[1,1]] and add a line source = 0."
        ),
        intro=phrase("Walk to the nearest source. Swipe, or tap a cell in line with the marble."),
    ),
    puzzle=DistanceMap,
    signs=Signs(r"\bmat\b|distance|距离", lambda *_: 0.4),
    generator=DistanceGenerator(),
    drawing=Drawing(scene, backdrop=backdrop),
    examples=(
        Example(
            phrase("Three campfires"),
            "0000000\n0100000\n0000001\n0000000\n0000000\n0000000\n0000010",
        ),
        Example(
            phrase("Zeros as sources"),
            "mat = [[0,1,1,1,1,1],[1,1,1,1,1,1],[1,1,1,1,0,1],[1,1,1,1,1,1],[1,1,1,1,1,1]]\n"
            "source = 0",
        ),
        Example(
            phrase("Round the bay"),
            "111111100011\n111000000001\n110000000000\n100000000000\n100000000000\n100000000000\n"
            "000000000001\n000000000001\n000000000011\n000000000011\n100000001111\n110000111111",
        ),
        Example(phrase("No source"), "0000\n0000\n0000"),
    ),
    edit=edit,
    reading=Reading(options=("source",), text_limit=GRID_TEXT),
    judges=JUDGES,
    lessons={"multi-source": Demonstration("100000\n000000\n000010\n010000", ["multi-source-bfs"])},
    warming=Warming(warm_up),
)
