"""A picture is read in several ways, and the one that makes the best maze is kept."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from solvers.kind import Picture
from solvers.puzzles.maze.corridors.rules import Corridors
from solvers.puzzles.maze.pictures.sureness import LIKELY, sureness
from solvers.search.remembering import borrowed_budget
from solvers.text.notes import Guess, Notes
from solvers.text.options import Options

Read = tuple[Picture[Any], str] | None  # with the shade of its walls
Reader = Callable[[Options], Read]


@dataclass(frozen=True)
class Attempt:
    picture: Picture[Any]
    shade: str
    guesses: list[Guess]
    has_way: bool

    @property
    def trouble(self) -> float:
        """One doubt about a grid is a detail. About corridors, it may mean a wrong reading."""
        maze, doubts = self.picture.puzzle, sum(guess.is_doubt for guess in self.guesses)
        if isinstance(maze, Corridors):
            return 0.3 * (not self.has_way) + 0.06 * doubts
        ringed = sum(len(guess.picks) for guess in self.guesses) / (maze.rows * maze.columns)
        return 0.3 * (not self.has_way) + 0.06 * max(0, doubts - 1) + 4 * max(0, ringed - 0.04)

    @property
    def merit(self) -> float:
        """A grid is worth more, since its moves count rooms."""
        is_grid = not isinstance(self.picture.puzzle, Corridors)
        return self.picture.sureness - self.trouble + 0.1 * is_grid


def attempt(reader: Reader, options: Options) -> Iterator[Attempt]:
    """One or none. What it guessed is kept apart until it is chosen."""
    if read := reader(Options(options.given, notes := Notes())):
        picture, shade = read
        maze = picture.puzzle
        has_way = maze.distances([maze.start], borrowed_budget()) != [None]
        yield Attempt(replace(picture, sureness=sureness(maze)), shade, notes.guesses, has_way)


def best(attempts: Iterable[Attempt]) -> Attempt | None:
    """They come with the likeliest first, so a later one must be plainly better."""
    found: list[Attempt] = []
    for one in attempts:
        # The walls of a maze make a maze too, so a likely one is not given up for its negative.
        if any(other.shade != one.shade and other.picture.sureness >= LIKELY for other in found):
            break
        found.append(one)
        if one.picture.sureness >= LIKELY and not one.trouble:
            break
    merits = [one.merit - 0.04 * index for index, one in enumerate(found)]
    return found[merits.index(max(merits))] if found else None
