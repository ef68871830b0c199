"""Sets up the compiled search over pushes, and turns what it finds back into steps."""

from collections.abc import Sequence
from importlib import import_module
from itertools import product
from types import ModuleType

import numpy as np
from numpy.typing import NDArray

from solvers.grids.walking import MOVES, STRAIGHT
from solvers.puzzles.crates.room import Position, Room, each, shifted
from solvers.search.budget import Budget
from solvers.words import phrase

_WORK_A_TURN = 400_000  # about 10 ms
_NODES_A_LAYOUT, _NODE_BYTES, _SLOT_BYTES = 6, 20, 16
_PULLED = 8  # in a node's pose


class Pushing:
    """A* from both ends. With a `weight` over 1 it heads for any solution, and proves nothing."""

    def __init__(self, room: Room, start: Position, weight: int, size: int, budget: Budget) -> None:
        """It may fill `size` bytes. No crate may be plainly stuck, nor all of them home."""
        self._kernel = kernel = load_kernel(budget)
        self._room, self._start = room, start
        self.is_finished = self.is_full = False
        live, targets = room.live, room.targets
        self._cells = [*each(targets), *each(live ^ targets), *each(room.floor ^ live)]
        number = {cell: index for index, cell in enumerate(self._cells)}
        wall, crates = len(number), [number[crate] for crate in each(start.crates)]
        ways = [[number.get(shifted(at, by), wall) for by in room.shifts.values()] for at in number]
        self._mirrors = _mirrors(room, self._cells)
        scratch = np.zeros((7, wall + 1), np.uint16)
        scratch[[kernel.CRATE, kernel.HELD], wall] = 1

        pushes = np.full((wall + 1, targets.bit_count()), kernel.NO_WAY, np.uint32)
        pushes[wall] = 0  # for the crates that would fill the spare targets
        for index, target in enumerate(each(targets)):
            for count, ring in enumerate(room.pull_rings(target)):
                pushes[[number[cell] for cell in each(ring)], index] = count
        matching = np.zeros((8, targets.bit_count() + 1), np.int64)
        matching[kernel.PLACED], matching[kernel.OWNER] = wall, -1
        matching[kernel.PLACED, : len(crates)] = crates
        self._least = kernel.first_bound(pushes, matching)

        self._words = words = (live.bit_count() + 15) // 16
        width = kernel.BITS + words + 8 * len(crates)
        most = max(3, size // (2 * width + _NODES_A_LAYOUT * _NODE_BYTES + _SLOT_BYTES))
        self._layouts = np.empty((most, width), np.uint16)
        self._nodes = np.empty((_NODES_A_LAYOUT * most + 4 * len(crates), 5), np.uint32)
        self._stacks = np.zeros((2, (weight + 1) * kernel.NEVER), np.uint32)
        self._fronts = np.zeros((2, 2), np.uint32)
        counts = 1, 1, 0, live.bit_count(), len(crates), weight, 2**31, 0
        self._counts = np.array(counts, np.uint32)
        self._arrays = (
            *(self._layouts, words, pushes, matching, scratch),
            *(np.array([*ways, [wall] * 4], np.uint16), self._mirrors),
            *(self._nodes, self._stacks, self._fronts, self._counts),
        )
        self._begin(0, crates, self._least, [64 * number[start.walker]])
        # With spare targets there are too many goals to pull from.
        self._pulls = weight == 1 and len(crates) == targets.bit_count()
        if self._pulls:
            homes = range(len(crates))
            sides = [(ways[home][way ^ 1], way) for home in homes for way in range(4)]
            poses = [64 * at + 16 * way + _PULLED for at, way in sides if len(homes) <= at < wall]
            self._begin(1, homes, 0, poses)
        self._make_slots(1 << 13)

    @property
    def bound(self) -> int:
        """No solution is shorter, unless it has been found already."""
        return max(self._least, int(self._fronts[:, self._kernel.COST].sum()))

    @property
    def expanded(self) -> int:
        return self._counts.item(self._kernel.EXPANDED)

    def must_beat(self, steps: int) -> None:
        if steps < self._counts[self._kernel.BEST]:
            self._counts[[self._kernel.BEST, self._kernel.MEETING]] = steps, 0

    def run(self, budget: Budget) -> None:
        while not (self.is_finished or self.is_full or budget.spent()):
            self.advance()

    def advance(self) -> None:
        """A little way, from the end that has less to choose from."""
        kernel, expanded = self._kernel, self.expanded
        pushing, pulling = self._fronts[:, kernel.WAITING]
        side = int(self._pulls and expanded > 0 and pulling < pushing)
        work = len(self._cells) + self._counts.item(kernel.CRATES) ** 2 * len(self._mirrors)
        turns = min(_WORK_A_TURN // work, 50 + expanded // 16)
        outcome = kernel.advance(*self._arrays, self._slots, side, turns)
        self.is_finished, self.is_full = outcome == kernel.FINISHED, outcome == kernel.FULL
        if outcome == kernel.CROWDED:
            self._make_slots(2 * len(self._slots))

    def moves(self) -> list[str] | None:
        """The best solution that it has found."""
        kernel, room = self._kernel, self._room
        if not self._counts[kernel.MEETING]:
            return None
        first, second = self._halves()
        pushes, true = [], self._mirrors[0]  # what each cell and direction, as seen, really is
        for pose in reversed(self._poses(first)):
            pushes.append((self._cells[true[pose >> 6]], true[(pose >> 4 & 3) - 4]))
            true = true[np.argsort(self._as_indexes(pose))]
        for pose in self._poses(second):
            true = true[self._as_indexes(pose)]
            walker, way = self._cells[true[pose >> 6]], true[(pose >> 4 & 3) - 4]
            pushes.append((shifted(walker, room.shifts[MOVES[way]]), way))
        position, moves = self._start, []
        for crate, way in pushes:
            by = room.shifts[MOVES[way]]
            moves += [*(room.walk(position, shifted(crate, -by)) or ()), MOVES[way]]
            position = Position(crate, position.crates ^ crate | shifted(crate, by))
        return moves

    def _begin(self, side: int, crates: Sequence[int], bound: int, poses: list[int]) -> None:
        kernel, counts = self._kernel, self._counts
        layout, first = counts[[kernel.LAYOUTS, kernel.NODES]].tolist()
        bits = sum(1 << crate for crate in crates).to_bytes(2 * self._words, "little")
        steps = [kernel.NEVER, 0 if side else kernel.NEVER] * 4 * len(crates)
        self._layouts[layout] = bound, *np.frombuffer(bits, "<u2"), *steps
        for node, pose in enumerate(poses, first):
            self._nodes[node] = layout, pose, 0, 0, self._stacks[side, 0]
            self._stacks[side, 0] = node
        counts[[kernel.LAYOUTS, kernel.NODES]] = layout + 1, first + len(poses)
        self._fronts[side, kernel.WAITING] = len(poses)

    def _make_slots(self, count: int) -> None:
        self._slots = np.zeros(count, np.uint32)
        layouts = self._counts[self._kernel.LAYOUTS]
        self._kernel.rehash(self._layouts, self._words, self._slots, layouts)

    def _halves(self) -> tuple[int, int]:
        """The two nodes that met. The second is 0 if the first is the goal."""
        kernel, meeting = self._kernel, self._counts[self._kernel.MEETING]
        nodes = self._nodes[: self._counts[kernel.NODES]]
        ends: list[list[tuple[int, int, int]]] = [[], []]
        for node in (np.flatnonzero(nodes[1:, kernel.LAYOUT] == meeting) + 1).tolist():
            pose, steps = nodes[node, [kernel.POSE, kernel.STEPS]].tolist()
            walker = self._cells[self._mirrors[pose & 7, pose >> 6]]
            ends[bool(pose & _PULLED)].append((steps, walker, node))
        if not self._layouts[meeting, kernel.BOUND]:
            return min(ends[0])[2], 0
        words = self._layouts[meeting, kernel.BITS :][: self._words].astype("<u2")
        bits = int.from_bytes(words.tobytes(), "little")
        crates = sum(self._cells[bit.bit_length() - 1] for bit in each(bits))
        pairs = (
            (out + between + home, first, second)
            for out, walker, first in ends[0]
            for between, ring in enumerate(self._room.rings(walker, crates))
            for home, other, second in ends[1]
            if ring & other
        )
        return min(pairs)[1:]

    def _poses(self, node: int) -> list[int]:
        """From this node back to the first move of its search."""
        poses = []
        while node and (parent := self._nodes.item(node, self._kernel.PARENT)):
            poses.append(self._nodes.item(node, self._kernel.POSE))
            node = parent
        return poses

    def _as_indexes(self, pose: int) -> NDArray[np.intp]:
        """The pose's mirror, as an order for the entries of another."""
        order = self._mirrors[pose & 7].astype(np.intp)
        order[-4:] += len(order) - 4
        return order


def _mirrors(room: Room, cells: list[int]) -> NDArray[np.uint16]:
    """Each turn or flip that leaves the floor and its targets as they are, doing nothing first."""
    places = np.array([room.cell(cell) for cell in cells])
    places = 2 * places - places.min(axis=0) - places.max(axis=0)  # about the centre
    number = {(row, column): index for index, (row, column) in enumerate(places.tolist())}
    targets, found = room.targets.bit_count(), []
    for axes, signs in product(([0, 1], [1, 0]), product((1, -1), repeat=2)):
        images = [number.get(tuple(place), -1) for place in (places[:, axes] * signs).tolist()]
        if min(images) >= 0 and max(images[:targets]) < targets:
            turned = (np.array(STRAIGHT)[:, axes] * signs).tolist()
            found.append([*images, len(cells), *(STRAIGHT.index(tuple(way)) for way in turned)])
    return np.array(found, np.uint16)


def load_kernel(budget: Budget) -> ModuleType:
    with budget.preparing(phrase("Getting the fast search ready")):
        return import_module("solvers.puzzles.crates.kernel")


def warm_up(budget: Budget) -> None:
    load_kernel(budget)
