from collections import deque


class Solution:
    def cutOffTree(self, forest: list[list[int]]) -> int:
        n, m = len(forest), len(forest[0])

        def distance(start: tuple[int, int], tree: tuple[int, int]) -> int:
            steps = {start: 0}
            queue = deque([start])
            while queue and tree not in steps:
                row, col = queue.popleft()
                for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                    if 0 <= r < n and 0 <= c < m and forest[r][c] != 0 and (r, c) not in steps:
                        steps[r, c] = steps[row, col] + 1
                        queue.append((r, c))
            return steps.get(tree, -1)

        trees = [(forest[r][c], (r, c)) for r in range(n) for c in range(m) if forest[r][c] > 1]
        total, here = 0, (0, 0)
        for _, tree in sorted(trees):
            leg = distance(here, tree)
            if leg == -1:
                return -1
            total, here = total + leg, tree
        return total
