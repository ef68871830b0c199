from collections import deque

n, m = map(int, input().split())
steps = [[0 if cell == "1" else -1 for cell in input().strip()] for _ in range(n)]

queue = deque((r, c) for r in range(n) for c in range(m) if steps[r][c] == 0)
while queue:
    row, column = queue.popleft()
    for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
        if 0 <= r < n and 0 <= c < m and steps[r][c] == -1:
            steps[r][c] = steps[row][column] + 1
            queue.append((r, c))
for line in steps:
    print(" ".join(map(str, line)))
