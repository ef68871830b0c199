from collections import deque

n, m = map(int, input().split())
grid = [input().split() for _ in range(n)]

steps = [[-1] * m for _ in range(n)]
steps[0][0] = 0
queue = deque([(0, 0)])
while queue:
    row, column = queue.popleft()
    for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
        if 0 <= r < n and 0 <= c < m and grid[r][c] == "0" and steps[r][c] == -1:
            steps[r][c] = steps[row][column] + 1
            queue.append((r, c))
print(steps[n - 1][m - 1])
