class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        n, m = len(grid), len(grid[0])

        def sink(start: tuple[int, int]) -> None:
            stack = [start]
            while stack:
                row, col = stack.pop()
                for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                    if 0 <= r < n and 0 <= c < m and grid[r][c] == "1":
                        grid[r][c] = "0"
                        stack.append((r, c))

        islands = 0
        for row in range(n):
            for col in range(m):
                if grid[row][col] == "1":
                    grid[row][col] = "0"
                    sink((row, col))
                    islands += 1
        return islands
