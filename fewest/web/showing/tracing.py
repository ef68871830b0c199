"""A recorded search as the data that the search page draws."""

import math
from collections import Counter
from typing import Any

from fewest.web.opening.linked import Linked
from solvers.drawing.scene import CELL, Scene, View
from solvers.puzzle import AnyPuzzle
from solvers.search.budget import Budget
from solvers.search.catalogue import Algorithm
from solvers.search.problem import Node
from solvers.search.recording import EXACT_STEPS, Recording
from solvers.solving import problem_of
from solvers.words import clauses, phrase, say

# A larger board is painted in blocks of cells, and deeper levels are drawn as one.
MOST_BLOCKS = 150
DEEPEST_LEVEL = 120
LONGEST_WAY_DRAWN = 20_000


def is_on_board(puzzle: AnyPuzzle) -> bool:
    return puzzle.node_spot(problem_of(puzzle, puzzle.start).start) is not None


def trace(linked: Linked, algorithm: Algorithm, budget: Budget) -> dict[str, Any]:
    puzzle, on_board = linked.puzzle, is_on_board(linked.puzzle)
    block = _block(linked.draw(View("still", [puzzle.start])).scene) if on_board else 1

    def place(node: Node, g: int) -> int | tuple[float, ...] | None:
        if not on_board:
            return min(g, DEEPEST_LEVEL)
        if (spot := puzzle.node_spot(node)) is None or block == 1:
            return spot
        return (spot[0] // block + 0.5) * block, (spot[1] // block + 0.5) * block

    recording = Recording(budget, place)
    solution = algorithm.run(problem_of(puzzle, puzzle.start), recording)
    if not budget.left:  # unlike the limit on steps, the clock may allow more next time
        budget.on_giving_up()
    ending = None
    if on_board and 0 < len(solution.moves) <= LONGEST_WAY_DRAWN:
        view = View("still", puzzle.replay(solution.moves), solution.moves)
        ending = linked.draw(view, among_others=True).svg
    return {
        "status": solution.status,
        "length": solution.length,
        "found": say(puzzle.what_was_found(solution.moves)) if solution.length is not None else "",
        "optimal": solution.optimal,
        "reason": solution.reason and say(solution.reason),
        "expanded": solution.expanded,
        "peak": recording.peak_frontier,
        "summary": say(_summary(recording, block)),
        "block": block,
        "places": list(recording.places),
        "deepest": DEEPEST_LEVEL,
        "frames": [
            [one.step, one.frontier, int(one.cleared), _flat(one.reached), _flat(one.expanded)]
            for one in recording.frames
        ],
        "ending": ending,
    }


def _block(scene: Scene) -> int:
    return math.ceil(max(scene.box[2:]) / CELL / MOST_BLOCKS)


def _summary(recording: Recording, block: int) -> str:
    parts = []
    if recording.stride > 1:
        parts.append(
            phrase(
                "after the first {exact:,} expansions, each frame shows {stride:,}",
                exact=EXACT_STEPS,
                stride=recording.stride,
            )
        )
    if block > 1:
        parts.append(phrase("each square stands for {side}×{side} cells", side=block))
    if DEEPEST_LEVEL in recording.places:
        parts.append(phrase("the last row holds every level from {level} on", level=DEEPEST_LEVEL))
    if not parts:
        return ""
    how = clauses(parts)
    return phrase("This trace is summarised: {how}. The counts are exact.", how=how)


def _flat(marks: Counter[int]) -> list[int]:
    return [number for pair in marks.items() if pair[1] for number in pair]
