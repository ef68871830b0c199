"""Every shortest way through a board of a level's size, and how it feels to play."""

from collections.abc import Sequence
from itertools import pairwise

from solvers.puzzles.dungeon.layout import ARROWS, DOORS, FLOOR, GOAL, ICE, PORTALS, WALL, State
from solvers.puzzles.dungeon.rules import Dungeon

_MOST_ROUTES = 64
_A_KEY = 100  # a key that is taken looks better than any number of steps
_EVENTFUL = ICE + ARROWS + PORTALS + GOAL


class Survey:
    """`way` is the states of one shortest solution, or empty if there is none."""

    def __init__(self, dungeon: Dungeon) -> None:
        self.dungeon = dungeon
        self._following: dict[State, list[State]] = {}
        self._parents: dict[State, list[State]] = {dungeon.start: []}
        level = [dungeon.start]
        while level and not any(map(dungeon.is_goal, level)):
            found: dict[State, list[State]] = {}
            for state in level:
                for other in self._after(state):
                    if other not in self._parents:
                        found.setdefault(other, []).append(state)
            self._parents |= found
            level = list(found)
        self._goals = list(filter(dungeon.is_goal, level))
        self.way = self._goals[:1]
        while self.way and (parents := self._parents[self.way[0]]):
            self.way.insert(0, parents[0])
        self.par = len(self.way) - 1

    def _after(self, state: State) -> list[State]:
        if (following := self._following.get(state)) is None:
            dungeon, (place, keys) = self.dungeon, state
            following = self._following[state] = []
            for move, offset in dungeon.offsets.items():
                if (mark := dungeon.marks[place + offset]) == FLOOR:
                    following.append((place + offset, keys))
                elif mark != WALL and (other := dungeon.after(state, move)):
                    following.append(other)
        return following

    def _is_slide(self, state: State, other: State) -> bool:
        arrival = self.dungeon.twins.get(other[0], other[0])
        return abs(arrival - state[0]) not in (1, self.dungeon.width)

    def _is_event(self, state: State, other: State) -> bool:
        """Whether a move does more than step on to plain ground."""
        is_marked = self.dungeon.marks[other[0]] in _EVENTFUL
        return is_marked or other[1] != state[1] or self._is_slide(state, other)

    def met(self) -> set[str]:
        """The marks that the way stops on."""
        return {self.dungeon.marks[place] for place, _ in self.way}

    def passed_over(self) -> set[str]:
        """The marks that can be stopped on before par, but not by the way."""
        return {self.dungeon.marks[place] for place, _ in self._parents} - self.met()

    def slides(self) -> int:
        return sum(self._is_slide(*move) for move in pairwise(self.way))

    def is_stopped_by_a_door(self) -> bool:
        marks, width = self.dungeon.marks, self.dungeon.width
        for (place, _), (end, _) in pairwise(self.way):
            step = (1 if end > place else -1) * (width if abs(end - place) >= width else 1)
            if marks[end] == ICE and marks[end + step] in DOORS:
                return True
        return False

    def routes(self) -> int:
        """Ways differ by what they do, not by how they cross a room."""
        stories: dict[State, set[tuple[State, ...]]] = {self.dungeon.start: {()}}

        def stories_to(state: State) -> set[tuple[State, ...]]:
            if state not in stories:
                told = {
                    (*story, state) if self._is_event(parent, state) else story
                    for parent in self._parents[state]
                    for story in stories_to(parent)
                }
                stories[state] = set(sorted(told)[:_MOST_ROUTES])
            return stories[state]

        return min(_MOST_ROUTES, sum(len(stories_to(goal)) for goal in self._goals))

    def surprises(self) -> int:
        """How often the next thing to do is not the one that looks best from where one stands."""
        count, origin = 0, 0
        for index in range(1, len(self.way)):
            if self._is_event(self.way[index - 1], self.way[index]):
                looks = self._options(self.way[origin], self.way[:origin])
                count += looks.get(self.way[index], 0) > min(looks.values(), default=0)
                origin = index
        return count

    def _options(self, origin: State, earlier: Sequence[State]) -> dict[State, int]:
        """Each event that a plain walk leads to, and how far the goal looks by way of it."""
        steps, queue, looks = {origin: 0}, [origin], {}
        for state in queue:
            for other in self._after(state):
                if other in steps or other in earlier:
                    continue
                if not self._is_event(state, other):
                    steps[other] = steps[state] + 1
                    queue.append(other)
                elif other not in looks:
                    beyond = -_A_KEY if other[1] != origin[1] else self.dungeon.by_eye(other)
                    looks[other] = steps[state] + beyond
        return looks
