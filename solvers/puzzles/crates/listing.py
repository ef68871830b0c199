"""A level as lists: its size; walls, crates and targets, each after a count; and the player."""

import re
from collections.abc import Iterator, Sequence

from solvers.puzzles.crates.limits import CRATES_SIDE
from solvers.text.finding import Part
from solvers.words import phrase


def glean(lines: Sequence[str]) -> Iterator[Part]:
    rows = [(at, list(map(int, re.findall(r"\d{1,4}", line)))) for at, line in enumerate(lines, 1)]
    rows = [row for row in rows if row[1]]
    for at in range(len(rows) - 3):
        *counted, walker = (numbers for _, numbers in rows[at : at + 4])
        if len(walker) != 2 or any(len(one) != 2 * one[0] + 1 or not one[0] for one in counted):
            continue
        walls, crates, targets = (set(zip(one[1::2], one[2::2], strict=True)) for one in counted)
        marks = dict.fromkeys(walls, "#") | dict.fromkeys(targets, ".")
        marks |= {cell: "$*"[cell in targets] for cell in crates}
        marks[walker[0], walker[1]] = "@+"[tuple(walker) in targets]
        down, across = (range(min(one), max(one) + 1) for one in zip(*marks, strict=True))
        if max(len(down), len(across)) <= CRATES_SIDE:
            text = "\n".join("".join(marks.get((r, c), " ") for c in across) for r in down)
            said = phrase(
                "The numbers were read as the rows and columns of walls, crates and targets."
            )
            first = rows[at][0]
            yield Part("", [(first, text)], range(first, rows[at + 3][0] + 1), doubt=said)
