"""Boards as files that stand alone: SVG with its styles inside, and PNG."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from textwrap import wrap

import resvg_py
from flask import render_template
from markupsafe import Markup

from web.assets import static_folder
from web.boards import Board
from web.walkthrough import Walkthrough

# A longer solution is drawn as its first and last boards, with its moves written out.
STEPS_DRAWN = 83

_TOKEN = re.compile(r"(--[\w-]+):\s*(?:light-dark\(\s*([^,]+),[^;]+|([^;]+));")
_USE = re.compile(r"var\((--[\w-]+)\)")
# Motion and pointer styles mean nothing in a file, and the PNG renderer cannot read them.
_AT_RULE = re.compile(r"@(?:media|keyframes)[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}")


def board_svg(board: Board, title: str = "", caption: str = "") -> str:
    """With a title, a card for link previews; without, the board alone."""
    return render_template(
        "preview.svg" if title else "download.svg",
        board=board,
        title=title,
        caption=caption,
        styles=Markup(_styles(static_folder(), board.kind.folder)),
    )


def solution_svg(walk: Walkthrough) -> str:
    length = len(walk.plan)
    drawn = range(length + 1) if length <= STEPS_DRAWN else ()
    # A file cannot fetch a backdrop, so its boards carry theirs.
    boards = {
        step: replace(
            walk.board(step, "thumb" if drawn else "still"), backdrop_url=None, among_others=True
        )
        for step in drawn or [0, length]
    }
    if not drawn and boards[length].scene.focus:
        del boards[0]  # a large board needs the whole width, and its trail shows the start
    return render_template(
        "solution.svg",
        walk=walk,
        boards=boards,
        captions={step: wrap(walk.words(step), 24, max_lines=2, placeholder="…") for step in drawn},
        written=[] if drawn else wrap(walk.in_brief(), 120),
        styles=Markup(_styles(static_folder(), walk.linked.kind.folder)),
    )


def svg_to_png(svg: str) -> bytes:
    font = str(static_folder() / "vendor" / "fonts" / "nunito-bold.ttf")
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=svg, skip_system_fonts=True, font_files=[font], font_family="Nunito"
        )
    )


@cache
def _styles(static: Path, folder: str) -> str:
    """The board's style sheets, with each token replaced by its light value."""
    names = ("tokens.css", "board.css", f"boards/{folder}.css")
    tokens, *sheets = ((static / "css" / name).read_text("utf-8") for name in names)
    rules = _AT_RULE.sub("", "\n".join(sheets))
    values = {name: light or plain for name, light, plain in _TOKEN.findall(tokens + rules)}
    return _USE.sub(lambda use: values[use[1]], _TOKEN.sub("", rules))
