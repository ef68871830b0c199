"""Boards of random colours. For an exact par, a harder board is played down to it."""

from random import Random

from solvers.building.generating import Generator, Setting, square_sizes
from solvers.puzzles.colours.limits import COLOURS_SIDE, MOST_COLOURS
from solvers.puzzles.colours.rules import Colours
from solvers.search.budget import Budget
from solvers.text.options import Options
from solvers.words import as_written, phrase

_COUNTS = {str(count): as_written(str(count)) for count in range(3, 9)}
# An exact par must be proved, so there a larger board has cells of several squares.
_PROVED_SIDE, _PROVED_COLOURS = 10, 6


class ColoursGenerator(Generator[Colours]):
    settings = (
        square_sizes((4, 6, 8, 10, 12, 14, 20, 30), 8),
        Setting("colours", phrase("Colours"), _COUNTS, "5"),
    )
    level_options = {
        "easy": {"size": "6x6", "colours": "4"},
        "medium": {"size": "8x8", "colours": "5"},
        "hard": {"size": "10x10", "colours": "6"},
    }

    def pars(self, options: Options, budget: Budget) -> range:
        """Up to about the par of the average random board."""
        rows, columns, colours = _proved_plan(options)
        return range(1, (rows + columns) * (colours + 1) // 10 + 1)

    def level_pars(self, options: Options, level: str, budget: Budget) -> range:
        return self.pars(options, budget)[-2:]

    def options_like(self, puzzle: Colours) -> dict[str, str]:
        size = "x".join(str(max(side, 4)) for side in puzzle.shape)
        return {"size": size, "colours": str(max(3, len(puzzle.regions.by_colour)))}

    def random(self, rng: Random, options: Options, budget: Budget) -> Colours:
        return scattered(rng, *_plan(options))

    def with_par(self, rng: Random, options: Options, par: int, budget: Budget) -> Colours:
        while True:
            puzzle = scattered(rng, *_proved_plan(options))
            if (left := proved_par(puzzle, budget)) >= par:
                break
        while left > par:
            # A pour takes at most one off the par.
            puzzle = _after(puzzle, rng.choice(list(puzzle.regions.pours(puzzle.start.front)))[0])
            left = proved_par(puzzle, budget)
        return _stretched(puzzle, *_plan(options)[:2])


def scattered(rng: Random, rows: int, columns: int, colours: int) -> Colours:
    """Every colour is as common as any other."""
    cells = [cell % colours for cell in range(rows * columns)]
    rng.shuffle(cells)
    return Colours(tuple(tuple(cells[at : at + columns]) for at in range(0, len(cells), columns)))


def proved_par(puzzle: Colours, budget: Budget) -> int:
    solution = puzzle.solve(puzzle.start, budget)
    budget.check()  # a search that was cut short must not pick another puzzle
    return len(solution.moves)


def _plan(options: Options) -> tuple[int, int, int]:
    return *options.size(4, COLOURS_SIDE), options.integer("colours", None, 3, MOST_COLOURS)


def _proved_plan(options: Options) -> tuple[int, int, int]:
    rows, columns, colours = _plan(options)
    side = _PROVED_SIDE - max(0, colours - _PROVED_COLOURS)
    return min(rows, side), min(columns, side), colours


def _after(puzzle: Colours, move: str) -> Colours:
    lines = zip(puzzle.board, puzzle.regions.of_cell, strict=True)
    return Colours(
        tuple(
            tuple(colour if region else int(move) for colour, region in zip(*line, strict=True))
            for line in lines
        )
    )


def _stretched(puzzle: Colours, rows: int, columns: int) -> Colours:
    """Repeating rows and columns changes no region's neighbours, and so no par."""
    height, width = puzzle.shape
    lines = (puzzle.board[row * height // rows] for row in range(rows))
    return Colours(
        tuple(tuple(line[c * width // columns] for c in range(columns)) for line in lines)
    )
