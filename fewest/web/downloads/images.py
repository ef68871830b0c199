"""Boards as files that stand alone: SVG with its styles inside, and PNG."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from textwrap import wrap
from typing import Any
from unicodedata import east_asian_width

import resvg_py
from flask import render_template
from markupsafe import Markup

from fewest.web.downloads.styles import standalone_styles
from fewest.web.files.assets import static_file
from fewest.web.showing.walkthrough import Walkthrough
from fewest.web.work.budgets import require_worker
from solvers.drawing.board import Board
from solvers.drawing.scene import Mode
from solvers.words import say

# A longer solution is drawn as its first and last boards, with its moves written out.
STEPS_DRAWN = 84
# For the letters that Nunito lacks, such as Greek and Chinese.
_FALLBACK_FONT = Path(__file__).parents[2] / "fonts" / "wqy-microhei.ttc"


def board_svg(board: Board, title: str = "", caption: str = "") -> str:
    """With a title, a card for link previews; without, the board and its givens."""
    return render_template(
        "preview.svg" if title else "download.svg",
        board=board,
        title=say(title),
        caption=say(caption),
        givens=[] if title else _lines(board.givens(), 88),
        styles=_styles(board.kind.folder),
    )


def solution_svg(walk: Walkthrough) -> str:
    length = len(walk.plan)
    drawn = range(1, length + 1) if length <= STEPS_DRAWN else ()

    def board(step: int, mode: Mode) -> Board:
        # A file cannot fetch a backdrop, so its boards carry theirs.
        return replace(walk.board(step, mode), backdrop_url=None, among_others=True)

    def caption(step: int) -> list[str]:
        return _lines([f"{step}. {say(walk.words(step))}"], 22, max_lines=3, placeholder="…")

    large = [board(step, "still") for step in sorted({0, length})]
    if length > STEPS_DRAWN and large[1].scene.focus:
        del large[0]  # a large board needs the whole width, and its trail shows the start
    return render_template(
        "solution.svg",
        walk=walk,
        large=large,
        steps=[(board(step, "thumb"), caption(step)) for step in drawn],
        written=_lines(large[0].givens() + ([] if drawn else [walk.in_brief()]), 110),
        styles=_styles(walk.linked.kind.folder),
    )


def svg_to_png(svg: str) -> bytes:
    require_worker()
    fonts = [str(static_file("vendor/fonts/nunito-bold.ttf")), str(_FALLBACK_FONT)]
    png = resvg_py.svg_to_bytes(svg, skip_system_fonts=True, font_files=fonts, font_family="Nunito")
    return bytes(png)


def _lines(paragraphs: Iterable[str], letters: int, **options: Any) -> list[str]:
    """SVG text does not wrap by itself. Chinese characters are nearly twice as wide."""
    lines = []
    for text in map(say, paragraphs):
        is_wide = any(east_asian_width(character) in "WF" for character in text)
        lines += wrap(text, letters * 3 // 5 if is_wide else letters, **options)
    return lines


def _styles(folder: str) -> Markup:
    names = ("css/tokens.css", "css/board.css", f"css/boards/{folder}.css")
    return Markup(standalone_styles(*map(static_file, names)))
