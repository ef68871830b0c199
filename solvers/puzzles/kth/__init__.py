"""The K-th shortest walk."""

from solvers.exercises.exercise import Demonstration
from solvers.kind import About, Drawing, Example, Kind, Reading, Signs, Warming
from solvers.limits import LIST_TEXT
from solvers.puzzles.kth.drawing import givens, scene, study
from solvers.puzzles.kth.editor import edit
from solvers.puzzles.kth.game import KthGame
from solvers.puzzles.kth.generator import KthGenerator
from solvers.puzzles.kth.graph import Graph
from solvers.puzzles.kth.judges import JUDGES
from solvers.puzzles.kth.rules import Kth
from solvers.search.budget import Budget
from solvers.words import phrase


def warm_up(budget: Budget) -> None:
    Graph.of(2, [(1, 2, 1)]).ways_to(2, budget, compiled=True)


KIND = Kind(
    name="kth",
    about=About(
        title=phrase("K-th shortest walk"),
        tagline=phrase("Reach the star with exact change."),
        rules=phrase(
            "Follow the arrows, paying each one's price, and arrive at the star having spent "
            "exactly the cost of the K-th cheapest walk. You may repeat arrows and pass through "
            "the star. Par is the fewest arrows that do it."
        ),
        controls=phrase(
            "Tap one of the bold prices, or the vertex that it leads to. "
            "Arrow keys choose among the prices, and Enter pays."
        ),
        input_help=phrase(
            "AcWing 178: a line of N M, then M lines of from to weight, then a line of S T K. "
            "Vertices count from 1."
        ),
        intro=phrase(
            "Reach the star having paid exactly the fare. Tap a bold price to take its arrow."
        ),
    ),
    puzzle=Kth,
    signs=Signs("k-?th|短路"),
    generator=KthGenerator(),
    game=KthGame(KthGenerator()),
    drawing=Drawing(scene, study, givens=givens),
    examples=(
        Example(
            phrase("Exact change"),
            "7 12\n1 2 2\n1 3 4\n2 4 3\n2 5 7\n3 4 2\n3 6 6\n4 1 1\n4 7 5\n5 4 1\n5 7 3\n"
            "6 4 2\n6 7 4\n1 7 6\n",
        ),
        Example(phrase("There and back"), "2 2\n1 2 5\n2 1 4\n1 2 2\n"),
        Example(phrase("Threes and fives"), "3 4\n1 2 1\n2 2 3\n2 2 5\n2 3 1\n1 3 9\n"),
        Example(phrase("Too few walks"), "4 5\n1 2 1\n1 3 2\n2 3 2\n2 4 6\n3 4 3\n1 4 4\n"),
    ),
    edit=edit,
    reading=Reading(text_limit=LIST_TEXT, finds=False),
    judges=JUDGES,
    lessons={
        "kth-shortest": Demonstration(
            "4 6\n1 2 2\n2 3 2\n1 3 5\n3 4 1\n2 4 6\n4 2 1\n1 4 3", ["astar"]
        )
    },
    warming=Warming(warm_up),
)
