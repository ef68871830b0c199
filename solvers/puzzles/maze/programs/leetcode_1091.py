from collections import deque


class Solution:
    def shortestPathBinaryMatrix(self, grid: list[list[int]]) -> int:
        n = len(grid)
        if grid[0][0] == 1:
            return -1
        cells = {(0, 0): 1}
        queue = deque([(0, 0)])
        while queue:
            row, col = queue.popleft()
            for r in (row - 1, row, row + 1):
                for c in (col - 1, col, col + 1):
                    if 0 <= r < n and 0 <= c < n and grid[r][c] == 0 and (r, c) not in cells:
                        cells[r, c] = cells[row, col] + 1
                        queue.append((r, c))
        return cells.get((n - 1, n - 1), -1)
