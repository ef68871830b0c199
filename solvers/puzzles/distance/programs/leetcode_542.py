from collections import deque


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        n, m = len(mat), len(mat[0])
        steps = [[0 if cell == 0 else -1 for cell in line] for line in mat]
        queue = deque((r, c) for r in range(n) for c in range(m) if mat[r][c] == 0)
        while queue:
            row, col = queue.popleft()
            for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                if 0 <= r < n and 0 <= c < m and steps[r][c] == -1:
                    steps[r][c] = steps[row][col] + 1
                    queue.append((r, c))
        return steps
