"""`python -m benchmarks.fit_beam` fits the weights by which the 5×5's beam ranks positions.

It solves seeded random boards with the weights in hand. Then it fits new ones that tell the
position on each solution from others of the same level. Run it more than once, as better weights
find better solutions to learn from. It needs `fewest tables --large`.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import combinations
from types import SimpleNamespace
from typing import Any

import numpy as np

from solvers.puzzles.sliding import KIND
from solvers.puzzles.sliding.position import Position
from solvers.puzzles.sliding.search import beam_scores as terms
from solvers.puzzles.sliding.search.pattern_beam import PatternBeam
from solvers.puzzles.sliding.tables import patterns
from solvers.search.budget import Budget

RIVALS = 15
# Earlier levels drop nothing, and later ones hardly ever drop the best way.
FIRST_LEVEL, LAST_MOVES = 12, 30
UNITS = 80  # of score, to a factor of e in the odds


class Recorder(PatternBeam):
    """Keeps every level of a run, after the root."""

    levels: list[Any]

    def _select(self, *arguments: Any) -> int:
        cut = super()._select(*arguments)
        _, _, width, kept, _ = arguments
        self.levels.append(kept[:width].copy())
        return cut

    def groups(self, seed: int, width: int) -> Iterator[Any]:
        """A node of the solution, followed by its rivals."""
        puzzle = KIND.generator.make(f"fit {seed}", {"size": "5x5"}, self.budget)
        position = Position.between(puzzle.start, puzzle.goal, puzzle.columns).upright()
        pace: Any = SimpleNamespace(moves_left=100, widest=lambda: width, width=lambda _: width)
        self.levels, wide, rng = [], self.kernel, np.random.default_rng(seed)
        moves = self.run(position, pace, 200) or []
        for depth in range(FIRST_LEVEL + seed % 2, len(moves) - LAST_MOVES, 2):
            level = self.levels[depth - 1]
            level = level[level[:, wide.LINK] & 255 != wide.DEAD_END]
            is_chosen = (boards_of(level, wide) == position.after(moves[:depth]).homes).all(axis=1)
            yield level[[is_chosen.argmax(), *rng.integers(len(level), size=RIVALS)]]


def boards_of(nodes: Any, wide: Any) -> Any:
    return nodes.view(np.uint8)[:, wide.FIRST_BYTE :][:, : terms.CELLS]


def features(nodes: Any, wide: Any) -> dict[str, Any]:
    """For each node, its totals, and the cases of each other term that it has."""
    boards, cells = boards_of(nodes, wide).astype(int), np.arange(terms.CELLS)
    walled = np.pad(boards, ((0, 0), (0, 1)), constant_values=terms.WALL)
    move, rows = nodes[:, wide.LINK] & 255, np.arange(len(nodes))[:, None]
    gap, behind = terms.BESIDE.ravel()[move], move[:, None] // 4
    estimates = (nodes[:, :8] >> 48).reshape(-1, 2, 4).sum(axis=2)
    pull = (terms.AWAY[boards, cells] * terms.STEPS[gap]).sum(axis=1)
    pairs = sum(
        (line[boards[:, a]] == line[a]) & (line[boards[:, b]] == line[a])
        & (boards[:, a] > boards[:, b]) & (boards[:, a] != terms.GAP)
        for line in (terms.ROW, terms.COLUMN)
        for a, b in combinations(cells, 2)
        if line[a] == line[b]
    )  # fmt: skip
    ahead = np.where(terms.BESIDE[gap] == behind, terms.WALL, walled[rows, terms.BESIDE[gap]])
    touching = [terms.neighbours()[way, boards, walled[:, terms.BESIDE[:, way]]] for way in (2, 3)]
    return {
        "totals": np.column_stack([estimates.sum(axis=1), estimates.max(axis=1), pull, pairs]),
        "places": terms.places()[boards, cells],
        "neighbours": np.hstack(touching),
        "prospects": terms.prospects()[4 * gap[:, None] + np.arange(4), ahead],
        "arrivals": terms.arrivals()[move][:, None],
    }


def fit(found: dict[str, Any]) -> dict[str, list[int]]:
    """Softmax regression within each group. A weight is drawn towards 0, or a smooth function."""
    from scipy import optimize, sparse  # the tests use the rest of this module without SciPy

    parts = {"totals": sparse.csr_matrix(found["totals"])}
    for name in list(found)[1:]:
        cases, count = found[name], getattr(terms, name)().max() + 1
        starts = np.arange(len(cases) + 1) * cases.shape[1]
        ones = (cases.ravel() > 0).astype(np.float32)
        parts[name] = sparse.csr_matrix((ones, cases.ravel(), starts), (len(cases), count))
    sizes = [part.shape[1] for part in parts.values()]
    spreads = {"totals": 0.1, "places": 0.25, "neighbours": 0.3, "prospects": 0.5, "arrivals": 0.5}
    basis = np.diag(np.repeat([spreads[name] for name in parts], sizes))
    smooth = np.zeros((len(basis), 2))
    down, across = terms.ROW[:, None] - terms.ROW, terms.COLUMN[:, None] - terms.COLUMN
    smooth[sizes[0] + terms.places()] = 0.2 * np.dstack([terms.STEPS, down**2 + across**2])
    smooth[sizes[0]] = 0
    basis, matrix = np.hstack([basis, smooth]), sparse.hstack(list(parts.values()), "csr")

    def loss(free: Any) -> tuple[float, Any]:
        merit = -(matrix @ (basis @ free)).reshape(-1, 1 + RIVALS)
        merit -= merit.max(axis=1, keepdims=True)
        odds = np.exp(merit)
        total = odds.sum(axis=1)
        error = odds / total[:, None] - np.eye(1 + RIVALS)[0]
        slope = 2 * free - basis.T @ (matrix.T @ error.ravel())
        return (np.log(total) - merit[:, 0]).sum() + free @ free, slope

    start = np.zeros(basis.shape[1])
    best = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 200})
    weights = np.split(np.rint(UNITS * basis @ best.x).astype(int), np.cumsum(sizes)[:-1])
    return {name: part.tolist() for name, part in zip(parts, weights, strict=True)}


def save(weights: dict[str, list[int]]) -> None:
    lines = ",\n".join(f'  "{name}": {json.dumps(part)}' for name, part in weights.items())
    terms.WEIGHTS_FILE.write_text(f"{{\n{lines}\n}}\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fit_beam", description=__doc__)
    parser.add_argument("--boards", type=int, default=1200)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--width", type=int, default=4000)
    arguments, budget = parser.parse_args(), Budget(float("inf"))
    budget.threads = 1
    beam = Recorder(patterns.prepare(patterns.LARGE_5X5, budget), budget)
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.boards)
    groups = [group for seed in seeds for group in beam.groups(seed, arguments.width)]
    save(fit(features(np.vstack(groups), beam.kernel)))


if __name__ == "__main__":
    main()
