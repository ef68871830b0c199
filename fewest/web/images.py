"""Boards as files that stand alone: SVG with its styles inside, and PNG."""

from dataclasses import replace
from textwrap import wrap

import resvg_py
from flask import render_template
from markupsafe import Markup

from fewest.web.assets import static_file
from fewest.web.styles import standalone_styles
from fewest.web.walkthrough import Walkthrough
from solvers.drawing.board import Board
from solvers.words import say

# A longer solution is drawn as its first and last boards, with its moves written out.
STEPS_DRAWN = 83


def board_svg(board: Board, title: str = "", caption: str = "") -> str:
    """With a title, a card for link previews; without, the board alone."""
    return render_template(
        "preview.svg" if title else "download.svg",
        board=board,
        title=say(title),
        caption=say(caption),
        styles=_styles(board.kind.folder),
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
        captions={
            step: wrap(say(walk.words(step)), 24, max_lines=2, placeholder="…") for step in drawn
        },
        written=[] if drawn else wrap(say(walk.in_brief()), 120),
        styles=_styles(walk.linked.kind.folder),
    )


def svg_to_png(svg: str) -> bytes:
    font = str(static_file("vendor/fonts/nunito-bold.ttf"))
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=svg, skip_system_fonts=True, font_files=[font], font_family="Nunito"
        )
    )


def _styles(folder: str) -> Markup:
    names = ("css/tokens.css", "css/board.css", f"css/boards/{folder}.css")
    return Markup(standalone_styles(*map(static_file, names)))
