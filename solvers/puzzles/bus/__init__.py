"""Bus routes."""

from solvers.kind import About, Drawing, Example, Kind, Reading, Signs, Warming
from solvers.limits import LIST_TEXT
from solvers.puzzles.bus.drawing import givens, scene, study
from solvers.puzzles.bus.editor import edit
from solvers.puzzles.bus.game import BusGame
from solvers.puzzles.bus.generator import BusGenerator
from solvers.puzzles.bus.judges import JUDGES
from solvers.puzzles.bus.network import Network
from solvers.puzzles.bus.reading import routes_of
from solvers.puzzles.bus.rules import Bus
from solvers.search.budget import Budget
from solvers.text.notes import Notes
from solvers.words import phrase


def warm_up(budget: Budget) -> None:
    Network(routes_of([[1, 2]])).spread(1, budget, compiled=True)


_OTHER_NAMES = {
    **dict.fromkeys(["buses", "lines"], "routes"),
    **dict.fromkeys(["s", "src", "start", "origin", "from"], "source"),
    **dict.fromkeys(["t", "dest", "destination", "end", "goal", "to"], "target"),
}


def _sureness(bus: Bus, _notes: Notes) -> float:
    """Any list of lists reads as routes, but a route seldom calls at a stop over and over."""
    first = list(bus.routes[0]) if len(bus.routes) else []
    return 0.3 if 2 * len(set(first)) < len(first) else 0.9


KIND = Kind(
    name="bus",
    about=About(
        title=phrase("Bus routes"),
        tagline=phrase("Cross town on the fewest buses."),
        rules=phrase(
            "Ride from your stop to the star on as few buses as you can. One ride goes any "
            "distance along one line, in either direction. "
            "Change lines at the stops with a dark ring."
        ),
        controls=phrase(
            "Tap a stop on a line that calls where you are. "
            "Arrow keys choose among those stops, and Enter rides there."
        ),
        input_help=phrase(
            "LeetCode 815: routes = [[1,2,7],[3,6,7]], source = 1, target = 6. "
            "If every stop has two digits from 1 to 7, they are drawn as its row and column."
        ),
        intro=phrase(
            "Reach the star on the fewest buses. Tap a stop on a line that calls where you are."
        ),
    ),
    puzzle=Bus,
    signs=Signs("routes|buses|公交", _sureness),
    generator=BusGenerator(),
    game=BusGame(BusGenerator()),
    drawing=Drawing(scene, study, givens=givens),
    examples=(
        Example(
            phrase("Across town"),
            "routes = [[11,12,23,33,43],[31,21,12,13,14],[14,15,25,35],[41,42,43,54,53],"
            "[11,22,32,41,51],[23,24,34,45],[35,44,54],[45,55],[51,52,53]], "
            "source = 31, target = 55",
        ),
        Example(phrase("One change"), "routes = [[1,2,7],[3,6,7]], source = 1, target = 6"),
        Example(
            phrase("The circle line"),
            "routes = [[22,23,24,34,44,43,42,32,22],[11,12,13,24,15],[21,31,42,51],[11,21],"
            "[15,25,35,45],[51,52,53,54,55],[23,33,44],[45,55]], source = 12, target = 53",
        ),
        Example(
            phrase("Two towns"),
            "routes = [[7,12],[4,5,15],[6],[15,19],[9,12,13]], source = 15, target = 12",
        ),
    ),
    edit=edit,
    reading=Reading(text_limit=LIST_TEXT, other_names=_OTHER_NAMES),
    judges=JUDGES,
    warming=Warming(warm_up),
)
