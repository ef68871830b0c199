"""A dungeon's small edits, and how good a level it is."""

from collections.abc import Iterator
from itertools import product
from random import Random

from solvers.building.climbing import Climber, Measure
from solvers.puzzles.dungeon.layout import (
    ARROWS,
    DOORS,
    FLOOR,
    GOAL,
    ICE,
    KEYS,
    MOVES,
    PORTALS,
    START,
    THINGS,
    WALL,
)
from solvers.puzzles.dungeon.rules import Dungeon
from solvers.puzzles.dungeon.survey import Survey
from solvers.search.budget import Budget

BRAKE = "|"  # the idea of a slide that a shut door stops
_AN_IDLE_IDEA = 12  # in pieces
_MOST_DOORS = 2  # of one letter
_WALL_SHARE = 0.2

Changes = dict[int, str]


class DungeonClimber(Climber[Dungeon]):
    """It adds only the things in `ideas`, and each that plays no part counts against a level.

    An idea is a key for it and its doors, a digit for a portal, `>` for arrows, `~` or `BRAKE`.
    A door stands for a lure: it bars a short cut, and its key is too far off to be worth fetching.
    """

    def __init__(self, ideas: str = "~>abc1") -> None:
        self.ideas = ideas

    def scattered(
        self, shape: tuple[int, int], has_goal: bool, rng: Random, budget: Budget
    ) -> Dungeon:
        """A solvable board to start from, with the things of each idea."""
        marks = [START, *[GOAL] * has_goal]
        for idea in self.ideas.replace(ICE, "").replace(BRAKE, ""):
            marks += rng.choices(ARROWS, k=3) if idea in ARROWS else [idea.lower(), idea.upper()]
        ground, cells = ICE if ICE in self.ideas else FLOOR, list(product(*map(range, shape)))
        while True:
            budget.check()
            grid = [
                [WALL if rng.random() < _WALL_SHARE else ground for _ in range(shape[1])]
                for _ in range(shape[0])
            ]
            for (row, column), mark in zip(rng.sample(cells, len(marks)), marks, strict=True):
                grid[row][column] = mark
            if Survey(dungeon := Dungeon.of(grid)).way:
                return dungeon

    def edited(self, dungeon: Dungeon, rng: Random) -> Dungeon | None:
        marks, (rows, columns) = dungeon.marks, dungeon.shape
        place, other = (dungeon.place((rng.randrange(rows), rng.randrange(columns))) for _ in "12")
        if (choice := rng.random()) < 0.4:
            place = rng.choice([at for at, mark in enumerate(marks) if mark in THINGS])
            changes = _changed(dungeon, place, other, rng)
        elif marks[place] in THINGS:
            return None
        elif choice < 0.6:
            changes = {place: _bare(dungeon, place) if marks[place] == WALL else WALL}
        elif choice < 0.78:
            changes = _swapped(dungeon, place, rng.choice((other, _beside(dungeon, place, rng))))
        else:
            changes = _added(dungeon, rng.choice(self.ideas.lower()), place, other, rng)
        is_new = any(marks[at] != mark for at, mark in changes.items())
        return dungeon.with_marks(changes) if is_new else None

    def reduced(self, dungeon: Dungeon) -> Iterator[Dungeon]:
        """Also with a wall for a second door, and without a square that breaks a sheet of ice."""
        marks, (rows, columns) = dungeon.marks, dungeon.shape
        for place in dungeon.places(KEYS + PORTALS + DOORS + ARROWS):
            yield dungeon.with_marks(_without(dungeon, place))
            if marks[place] in DOORS and marks.count(marks[place]) > 1:
                yield dungeon.with_marks({place: WALL})
        for place in map(dungeon.place, product(range(rows), range(columns))):
            around = [marks[place + step] for step in dungeon.offsets.values()]
            bare = _bare(dungeon, place)
            is_odd = marks[place] in FLOOR + ICE and around.count(bare) > around.count(marks[place])
            if is_odd or marks[place] == WALL:
                yield dungeon.with_marks({place: bare})

    def measure(self, dungeon: Dungeon, budget: Budget) -> Measure | None:
        if not (survey := Survey(dungeon)).way:
            return None
        pieces = _pieces(dungeon) + _AN_IDLE_IDEA * len(self.idle(survey))
        return Measure(survey.par, pieces, survey.routes(), survey.surprises())

    def merit(self, measure: Measure, par: int) -> float:
        """Plain walking is the easy way to a long par, so surprises count double."""
        return super().merit(measure, par) + min(measure.surprises, par // 3)

    def tidy(self, dungeon: Dungeon, budget: Budget) -> Dungeon:
        """As the usual one, but it asks only for par, which is far less work."""
        par = Survey(dungeon).par
        while fewer := next((one for one in self.reduced(dungeon) if Survey(one).par == par), None):
            budget.check()
            dungeon = fewer
        return dungeon

    def idle(self, survey: Survey) -> list[str]:
        """The ideas that a shortest way misses, or could do without."""
        dungeon, met = survey.dungeon, survey.met()

        def matters(idea: str) -> bool:
            if idea == ICE:
                return 4 * survey.slides() >= survey.par
            if idea == BRAKE:
                return survey.is_stopped_by_a_door()
            marks = ARROWS if idea in ARROWS else idea.lower() + idea.upper()
            signs = marks.strip(KEYS) if dungeon.has_goal else marks
            if (survey.passed_over() if idea in DOORS else met).isdisjoint(signs):
                return False
            walked = {place for place, _ in survey.way}
            places = [one for one in dungeon.places(marks) if idea not in ARROWS or one in walked]
            bare = {one: _bare(dungeon, one) for one in places}
            return Survey(dungeon.with_marks(bare)).par != survey.par

        return [idea for idea in self.ideas if not matters(idea)]


def _pieces(dungeon: Dungeon) -> int:
    """Walls count for less than things, and ice by its shore and the floor around it."""
    marks, cells = dungeon.marks, "".join(dungeon.rows)
    pairs = [pair for step in (1, dungeon.width) for pair in zip(marks, marks[step:], strict=False)]
    shore = pairs.count((ICE, FLOOR)) + pairs.count((FLOOR, ICE))
    things = len(cells) - sum(map(cells.count, FLOOR + ICE + WALL))
    beach = cells.count(FLOOR) if ICE in cells else 0
    return things + (6 * cells.count(WALL) + 3 * shore + beach) // 12


def _bare(dungeon: Dungeon, place: int) -> str:
    """The ground that is most common around a place."""
    around = [dungeon.marks[place + step] for step in dungeon.offsets.values()]
    return ICE if around.count(ICE) > around.count(FLOOR) else FLOOR


def _beside(dungeon: Dungeon, place: int, rng: Random) -> int:
    other = place + dungeon.offsets[rng.choice(MOVES)]
    (row, column), (rows, columns) = dungeon.cell(other), dungeon.shape
    return other if 0 <= row < rows and 0 <= column < columns else place


def _swapped(dungeon: Dungeon, place: int, other: int) -> Changes:
    there = dungeon.marks[other]
    left = _bare(dungeon, place) if there in FLOOR + ICE else there
    return {place: left, other: dungeon.marks[place]}


def _changed(dungeon: Dungeon, place: int, other: int, rng: Random) -> Changes:
    mark, choice = dungeon.marks[place], rng.random()
    if choice < 0.15 and mark not in START + GOAL:
        return _without(dungeon, place)
    if choice < 0.4 and mark in ARROWS:
        return {place: rng.choice(ARROWS)}
    return _swapped(dungeon, place, other if choice < 0.7 else _beside(dungeon, place, rng))


def _added(dungeon: Dungeon, idea: str, place: int, other: int, rng: Random) -> Changes:
    marks = dungeon.marks
    if idea in ARROWS:
        return {place: rng.choice(ARROWS)}
    if idea not in KEYS + PORTALS:
        return {place: FLOOR if marks[place] == ICE else ICE}
    if idea in marks:
        has_room = idea in KEYS and marks.count(idea.upper()) < _MOST_DOORS
        return {place: idea.upper()} if has_room else {}
    return (
        {place: idea, other: idea.upper()} if other != place and marks[other] not in THINGS else {}
    )


def _without(dungeon: Dungeon, place: int) -> Changes:
    """A portal takes its twin with it, a key its doors, and a last door its key."""
    mark, places = dungeon.marks[place], [place]
    is_last_door = mark in DOORS and dungeon.has_goal and dungeon.marks.count(mark) == 1
    if mark in KEYS + PORTALS or is_last_door:
        places = dungeon.places(mark.lower() + mark.upper())
    return {one: _bare(dungeon, one) for one in places}
