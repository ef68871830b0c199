"""Cars that slide along their own length, until the red one reaches the right edge."""

from typing import Self

from solvers.building.editing import Cell
from solvers.pieces.reading import written
from solvers.pieces.rules import Tray
from solvers.pieces.tracks import State, bits
from solvers.puzzles.traffic.limits import TRAFFIC_SIDE
from solvers.puzzles.traffic.reading import read_car_park, usual_red_car
from solvers.text.options import Options
from solvers.text.tidy import Text
from solvers.words import Phrase, capitalised, phrase, place, plural


class Traffic(Tray):
    in_lanes = True
    largest_side = TRAFFIC_SIDE

    @classmethod
    def read(cls, text: Text, options: Options) -> Self:
        (rows, columns), walls, cars = read_car_park(text, options)
        return cls(rows, columns, frozenset(walls), cars)

    def text(self) -> str:
        hero, grid = self.pieces[0], written(self.drawn_rows())
        return grid if usual_red_car(self.pieces) == hero else f"{grid}\nhero = {hero.name}"

    def summary(self) -> Phrase:
        size = {"rows": self.rows, "columns": self.columns}
        return plural(
            "{rows}×{columns}, {n} car", "{rows}×{columns}, {n} cars", len(self.pieces), **size
        )

    @property
    def goal(self) -> Cell:
        hero = self.pieces[0]
        return hero.corner[0], self.columns - len(hero.shape)

    def title(self, piece: int) -> Phrase:
        name, shape, _ = self.pieces[piece]
        if not piece:
            return phrase("the red car")
        return phrase("truck {name}", name=name) if shape[2:] else phrase("car {name}", name=name)

    def way_out(self, state: State) -> int:
        length = len(self.pieces[0].shape)
        return (1 << self.space.goal + length) - (1 << state[0] + length)

    def obstacle(self, state: State) -> Phrase | None:
        way_out, walls = self.way_out(state), self.space.walls
        for wall in bits(way_out & walls):
            return phrase(
                "The wall at {place} is between the red car and the exit.",
                place=place(*self.cell_of(wall)),
            )
        for piece, track in enumerate(self.tracks):
            if not track.body << state[piece] & way_out:
                continue
            if not track.is_upright:
                why = phrase(
                    "{piece} is ahead of the red car in the same row, and can never leave it.",
                    piece=self.title(piece),
                )
                return capitalised(why)
            if all(track.body << end & way_out for end in bits(track.reach(state[piece], walls))):
                why = phrase(
                    "{piece} has too little room in its column ever to clear the red car's row.",
                    piece=self.title(piece),
                )
                return capitalised(why)
        return None
