"""A magic board's target: eight numbers, clockwise from the top left."""

import re

from solvers.errors import InputError, quote
from solvers.puzzles.magic.table import HOME
from solvers.text.numbers import integer
from solvers.text.tidy import Text
from solvers.words import listing, phrase, plural

_NAME = re.compile(r"\s*+\"?(?:target|board)\"?[ \t]*+[=:]", re.I)
_TOKEN = re.compile(r"[^\s,;|/\"'\[\](){}]+")
_ROW_BREAK = re.compile(r"[\n/\])}]")
_EACH_SQUARE = phrase("each square")


def read_target(text: Text) -> str:
    text = text.without_title()
    name = _NAME.match(text.body)
    board, ends = "", []
    for token in _TOKEN.finditer(text.body, name.end() if name else 0):
        line = text.line_at(token.start())
        unspaced = len(token[0]) in (4, 8) and token[0].isdigit()
        for word in token[0] if unspaced else [token[0]]:
            if len(board) == len(HOME):
                cause = phrase("the board has 8 squares, and {text} is one more.", text=quote(word))
                raise InputError(cause, line)
            square = str(integer(word, _EACH_SQUARE, line, 1, len(HOME)))
            if square in board:
                cause = phrase("square {n} appears twice; use each of 1 to 8 once.", n=square)
                raise InputError(cause, line)
            board += square
            ends.append(token.end())
    if missing := [square for square in HOME if square not in board]:
        cause = plural(
            "the target has {n:,} square, not 8: it lacks {missing}.",
            "the target has {n:,} squares, not 8: it lacks {missing}.",
            len(board),
            missing=listing(missing),
        )
        raise InputError(cause, text.line_at(len(text.body)))
    breaks = [bool(_ROW_BREAK.search(text.body, *ends[at : at + 2])) for at in range(7)]
    if breaks == [False] * 3 + [True] + [False] * 3:
        cause = phrase(
            "two rows can be read two ways: as the clockwise list {listed}, or as a picture of "
            "the board, which clockwise is {pictured}. Put the one you mean on one line.",
            listed=" ".join(board),
            pictured=" ".join(board[:4] + board[:3:-1]),
        )
        raise InputError(cause, text.first_line)
    return board
