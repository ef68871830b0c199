"""AcWing 1107. A case is the moves that make its target."""

import re

from solvers.exercises.exercise import Exercise, Inputs, Statement
from solvers.exercises.outputs import NUMBER, Output
from solvers.exercises.paths import as_moves, as_positions
from solvers.exercises.shrinking import fewer
from solvers.kind import Judge
from solvers.puzzles.magic import table
from solvers.puzzles.magic.rules import Magic
from solvers.search.budget import Budget
from solvers.search.solution import Solution
from solvers.words import Phrase, phrase


def _par_and_moves(_magic: Magic, solution: Solution, _budget: Budget) -> str:
    return f"{solution.length}\n{''.join(solution.moves)}".strip()


class _CountAndMoves(Output):
    def read(self, text: str) -> tuple[int, str] | None:
        match = re.fullmatch(rf"({NUMBER})(?:\s++([ABC]++))?", text.strip())
        return (int(match[1]), match[2] or "") if match else None

    def paths(self, value: tuple[int, str]) -> list[str]:
        return [value[1]] if value[1] else []

    def difference(self, expected: tuple[int, str], got: tuple[int, str]) -> Phrase:
        if got[0] != expected[0]:
            return phrase("The first line should be {answer}.", answer=expected[0])
        if not got[1]:
            return phrase("The moves are missing from the second line.")
        return phrase(
            "{got} is a shortest way, but the judge wants the alphabetically first: {answer}.",
            got=got[1],
            answer=expected[1],
        )


def _write(moves: str) -> str:
    return " ".join(Magic(table.HOME).replay(moves)[-1])


_EXERCISE = Exercise(
    statement=Statement(
        phrase("Magic board"),
        phrase(
            "Eight squares in two rows read 1 to 8, clockwise from the top left. A swaps the rows, "
            "B moves the right column round to the left, and C turns the middle four clockwise. "
            "Find the fewest moves that give the target."
        ),
        phrase("The target's eight numbers, clockwise from the top left."),
        phrase(
            "The number of moves and, if there are any, their letters on a second line. "
            "Of the shortest ways, only the alphabetically first is accepted."
        ),
    ),
    techniques=("states", "path", "bfs"),
    inputs=Inputs(
        sample="CABBC",
        edges=["", "A", "B", "C", "AB", "BC", "CCC", "BBB"],
        random=lambda rng, size: "".join(rng.choices("ABBCC", k=2 * size)),
        largest=lambda _rng: table.way_between(table.HOME, "43125678"),
        extremes=lambda rng: ["".join(rng.choices("ABC", k=99)) for _ in range(4)],
        smaller=fewer,
        write=_write,
        rounds=60,
    ),
    output=_CountAndMoves(),
    paths=(
        as_moves(phrase("moves, each A, B or C"), "[ABC]", str.upper),
        as_positions(
            phrase("boards, each clockwise from the top left"),
            r"[1-8](?:\W*+[1-8]){7}",
            lambda board, step: board == re.sub(r"\W", "", step),
        ),
    ),
)

JUDGES = {"acwing-1107": Judge(_par_and_moves, exercise=_EXERCISE)}
