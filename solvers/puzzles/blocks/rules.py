"""Blocks of any shape that slide without turning, until the hero reaches its goal."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from solvers.building.editing import Cell
from solvers.pieces.reading import EMPTY, written
from solvers.pieces.rules import Tray
from solvers.pieces.tracks import State, bits
from solvers.puzzles.blocks import cast
from solvers.puzzles.blocks.limits import BLOCKS_SIDE
from solvers.puzzles.blocks.reading import read_goal, read_tray, usual_hero
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.words import Phrase, phrase, place, plural


@dataclass(frozen=True)
class Blocks(Tray):
    own_goal: Cell | None = None  # None: the middle of the bottom edge

    in_lanes = False
    largest_side = BLOCKS_SIDE

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.own_goal == self._usual_goal:
            object.__setattr__(self, "own_goal", None)

    @classmethod
    def read(cls, text: Text, options: Options) -> Self:
        size, walls, pieces = read_tray(text, options)
        return cls(*size, frozenset(walls), pieces, read_goal(size, pieces[0], options))

    def text(self) -> str:
        hero, rows = self.pieces[0], self.drawn_rows()
        lines = [written(rows)]
        # Naming the hero also stops a mark of a full board from being taken for its gap.
        if usual_hero(self.pieces) != hero or EMPTY not in "".join(rows):
            lines.append(f"hero = {hero.name}")
        if self.own_goal:
            lines.append("goal = {},{}".format(*hero.at(self.own_goal).cells[0]))
        return "\n".join(lines)

    def summary(self) -> Phrase:
        size = {"rows": self.rows, "columns": self.columns}
        return plural(
            "{rows}×{columns}, {n} block", "{rows}×{columns}, {n} blocks", len(self.pieces), **size
        )

    @cached_property
    def goal(self) -> Cell:
        return self.own_goal or self._usual_goal

    @property
    def _usual_goal(self) -> Cell:
        hero = self.pieces[0]
        return self.rows - hero.height, (self.columns - hero.width) // 2

    @cached_property
    def people(self) -> list[cast.Person | None]:
        return cast.people(self.pieces)

    def title(self, piece: int) -> Phrase:
        (name, shape, _), person = self.pieces[piece], self.people[piece]
        if person and name in cast.CAST:
            return person.title
        if person:
            return phrase("{person} ({name})", person=person.title, name=name)
        if shape == cast.SOLDIER:
            return phrase("soldier {name}", name=name)
        return phrase("block {name}", name=name)

    def way_out(self, state: State) -> int:
        return self.tracks[0].body << self.space.goal

    def obstacle(self, state: State) -> Phrase | None:
        hero, walls = self.tracks[0], self.space.walls
        for wall in bits(self.way_out(state) & walls):
            return phrase("The wall at {place} is on the goal.", place=place(*self.cell_of(wall)))
        if not hero.reach(state[0], walls) >> self.space.goal & 1:
            return phrase(
                "Even with no other blocks, the walls leave {hero} no way to the goal.",
                hero=self.title(0),
            )
        # A step enters as many cells as it leaves, and they must all be empty.
        empty = self.rows * self.columns - (walls + sum(self.bodies(state))).bit_count()
        rows, columns = map(int.__ne__, self.cell_of(state[0]), self.goal)
        needed = max(
            rows * (hero.body & ~(hero.body << self.stride)).bit_count(),
            columns * sum((r, c + 1) not in hero.shape for r, c in hero.shape),
        )
        if empty < needed:
            return plural(
                "{hero} needs {n} empty cell to step toward the goal, and the board has {empty}.",
                "{hero} needs {n} empty cells to step toward the goal, and the board has {empty}.",
                needed,
                hero=self.title(0),
                empty=empty,
            )
        return None
