"""Moves as one string: `r.d~3.l` is r, d three times, l. Spaces may stand for the dots."""

import re
from collections.abc import Iterable
from itertools import groupby

from solvers import limits
from solvers.errors import IllegalMove, TooLarge, quote
from solvers.words import phrase

TOO_MANY_MOVES = phrase("a game may have at most {most:,} moves.", most=limits.MOVES)

_TOKEN = re.compile(r"[^\s.]+")
_RUN = re.compile(rf"([^~]{{1,{limits.MOVE_CHARACTERS}}})(?:~([0-9]{{1,9}}))?")


def write_moves(moves: Iterable[str]) -> str:
    runs = ((move, len(list(run))) for move, run in groupby(moves))
    return ".".join(f"{move}~{times}" if times > 1 else move for move, times in runs)


def read_moves(text: str, room: int = limits.MOVES) -> list[str]:
    moves: list[str] = []
    for token in _TOKEN.finditer(text):
        if not (run := _RUN.fullmatch(token[0])):
            raise IllegalMove(phrase("{text} is not a move.", text=quote(token[0])))
        times = int(run[2] or 1)
        if len(moves) + times > room:
            raise TooLarge(TOO_MANY_MOVES)
        moves += [run[1]] * times
    return moves
