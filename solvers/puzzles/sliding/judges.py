"""LeetCode 773, and the scrambled boards that the 8-puzzle's judges use too."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from solvers.exercises.exercise import Exercise, Inputs, Method, Statement, one_a_line
from solvers.exercises.outputs import Number
from solvers.exercises.paths import PathForm, as_moves, as_positions
from solvers.exercises.shrinking import each_part, fewer
from solvers.grids.walking import OPPOSITE, stepped
from solvers.kind import Judge, par_or
from solvers.puzzles.sliding.rules import Sliding
from solvers.words import phrase

_COLUMNS = 3


class Scramble(NamedTuple):
    """Where the gap goes from the goal, ignoring moves off the board. Shorter is simpler."""

    moves: str
    is_unsolvable: bool = False


def _in_order(rows: int) -> list[int]:
    return [*range(1, rows * _COLUMNS), 0]


def tiles_after(scramble: Scramble, rows: int) -> list[int]:
    (moves, is_unsolvable), tiles = scramble, _in_order(rows)
    if is_unsolvable:
        tiles[:2] = 2, 1
    for move in moves:
        gap = tiles.index(0)
        row, column = stepped(divmod(gap, _COLUMNS), move)
        if 0 <= row < rows and 0 <= column < _COLUMNS:
            tiles[gap], tiles[row * _COLUMNS + column] = tiles[row * _COLUMNS + column], 0
    return tiles


def _wander(rng: Random, length: int) -> str:
    moves = rng.choice("ul")
    while len(moves) < length:
        moves += rng.choice("udlr".replace(OPPOSITE[moves[-1]], ""))
    return moves


def scrambles(
    write: Callable[[Scramble], str], sample: str, hardest: str, unsolvable: float, rounds: int
) -> Inputs:
    """A right program may search every position of an unsolvable board, so those are rationed."""
    return Inputs(
        sample=Scramble(sample),
        edges=[*map(Scramble, ["", "l", "u", "llu", "ulld", "uldr"]), Scramble("", True)],
        random=lambda rng, size: Scramble(_wander(rng, 3 * size), rng.random() < unsolvable),
        largest=lambda _rng: Scramble(hardest),
        extremes=lambda rng: [Scramble(_wander(rng, 99)) for _ in range(3)],
        smaller=each_part(fewer, lambda is_unsolvable: [False] * is_unsolvable),
        write=write,
        rounds=rounds,
    )


def path_forms(rows: int) -> Sequence[PathForm]:
    def names_board(tiles: Sequence[int], step: str) -> bool:
        return list(tiles) == [int(one) for one in step.lower().replace("x", "0") if one.isdigit()]

    board = rf"[0-9x](?:\W*+[0-9x]){{{rows * _COLUMNS - 1}}}"
    return (
        as_moves(phrase("moves of the gap, each u, d, l or r"), "[udlr]", str.lower),
        as_positions(phrase("boards, each in reading order"), board, names_board),
    )


def is_usual(board: Sliding, rows: int) -> bool:
    return board.columns == _COLUMNS and list(board.goal) == _in_order(rows)


def _every_board() -> Iterator[Scramble]:
    """The nearest to the goal first, each beside its twin that has no solution."""
    ways, seen = [""], {tuple(_in_order(2))}
    for moves in ways:
        yield from (Scramble(moves), Scramble(moves, True))
        for longer in (moves + move for move in "udlr"):
            if (tiles := tuple(tiles_after(Scramble(longer), 2))) not in seen:
                seen.add(tiles)
                ways.append(longer)


def _write(scramble: Scramble) -> str:
    tiles = tiles_after(scramble, 2)
    return one_a_line([[tiles[:_COLUMNS], tiles[_COLUMNS:]]])


_EXERCISE = Exercise(
    statement=Statement(
        phrase("Sliding puzzle, 2 by 3"),
        phrase(
            "Five tiles and a gap fill two rows of three. A move slides a neighbouring tile into "
            "the gap. Find the fewest moves that give 1 2 3 over 4 5 and the gap."
        ),
        phrase("board, two rows of three that hold each of 0 to 5 once. The gap is 0."),
        phrase("The number of moves, or -1 if there is no way."),
    ),
    techniques=("states", "bfs", "a-star"),
    method=Method("slidingPuzzle", {"board": "List[List[int]]"}),
    inputs=replace(
        scrambles(_write, "uldlur", "luldrruldlurrdluldrru", unsolvable=0.3, rounds=200),
        every=_every_board,
    ),
    output=Number(),
    paths=path_forms(2),
    fits=lambda board: is_usual(board, 2),
)

JUDGES = {"leetcode-773": Judge(par_or("-1"), exercise=_EXERCISE)}
