"""Breadth-first search back from the cow, over the few numbers that can matter.

Two steps after a doubling do what one step before it does, so a shortest way is one straight
walk and then doublings with at most one step after each. Backwards, that means halving an even
number and stepping either way off an odd one: about 60 numbers for a cow near a million.
"""

from collections import deque


class Approaches:
    """The shortest ways to one target, from anywhere."""

    def __init__(self, target: int) -> None:
        # For each number at which the opening walk may end, the moves from there.
        self.endings: dict[int, tuple[str, ...]] = {target: ()}
        queue = deque([target])
        while queue:
            number = queue.popleft()
            odd = [("+1", number - 1), ("-1", number + 1)]
            for move, earlier in odd if number % 2 else [("*2", number // 2)]:
                if earlier not in self.endings:
                    self.endings[earlier] = (move, *self.endings[number])
                    queue.append(earlier)

    def distance(self, position: int) -> int:
        return self._best(position)[0]

    def moves(self, position: int) -> tuple[str, ...]:
        _, walk, number = self._best(position)
        return ("+1" if number > position else "-1",) * walk + self.endings[number]

    def _best(self, position: int) -> tuple[int, int, int]:
        """The fewest moves, the length of the opening walk, and the number at which it ends."""
        return min(
            (abs(number - position) + len(ending), abs(number - position), number)
            for number, ending in self.endings.items()
        )
