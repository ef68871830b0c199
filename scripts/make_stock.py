"""Climbs to the trays that new puzzles are drawn from: `python -m scripts.make_stock KIND`.

Released seeds depend on every line of a kind's `stock.txt`, so this never replaces one.
"""

import sys
from math import inf

from solvers.pieces.atlas import MOST_POSITIONS
from solvers.pieces.making import StockGenerator, TrayGame, climbed
from solvers.puzzles import get_kind
from solvers.search.budget import Budget

STEPS_A_MOVE = 12

if __name__ == "__main__":
    kind, budget, lines = get_kind(sys.argv[1]), Budget(inf), set()
    assert isinstance(kind.game, TrayGame)
    assert isinstance(kind.generator, StockGenerator)
    with kind.generator.file.open("x", encoding="utf-8") as file:
        for trays in climbed(kind.game.stock_chapters, STEPS_A_MOVE, budget):
            for tray in trays:
                longest = len(tray.atlas(tray.start, MOST_POSITIONS, budget).layers) - 1
                lines.add(f"{longest:02} {' '.join(tray.drawn_rows())}\n")
        file.writelines(sorted(lines))
