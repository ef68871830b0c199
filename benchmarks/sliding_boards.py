"""Boards for the sliding suites.

A `--boards` file has a JSON object on each line: `puzzle`, and perhaps `options` and `par`.
"""

import json
from dataclasses import dataclass
from pathlib import Path

from solvers.puzzles.sliding import KIND
from solvers.puzzles.sliding.position import Position
from solvers.puzzles.sliding.rules import Sliding
from solvers.search.budget import Budget
from solvers.search.solution import Solution


@dataclass(frozen=True)
class Case:
    puzzle: Sliding
    par: int | None = None


def read(path: Path) -> list[Case]:
    lines = [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]
    return [
        Case(
            KIND.read(line["puzzle"], line.get("options")),
            line.get("par", line.get("expect", {}).get("length")),
        )
        for line in lines
    ]


def seeded(size: str, count: int) -> list[Case]:
    return [Case(KIND.generator.make(str(seed), {"size": size}, Budget())) for seed in range(count)]


def check(case: Case, solution: Solution) -> None:
    assert case.puzzle.is_goal(case.puzzle.replay(solution.moves)[-1])
    assert case.par is None or (solution.lower_bound or 0) <= case.par <= len(solution.moves)


def upright(puzzle: Sliding) -> Position:
    return Position.between(puzzle.start, puzzle.goal, puzzle.columns).upright()
