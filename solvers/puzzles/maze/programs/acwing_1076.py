from collections import deque

n = int(input())
grid = [input().split() for _ in range(n)]

# From the goal backwards, so that following the links gives the path in order.
goal = (n - 1, n - 1)
onward = {goal: goal}
queue = deque([goal])
while queue:
    row, column = cell = queue.popleft()
    for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
        if 0 <= r < n and 0 <= c < n and grid[r][c] == "0" and (r, c) not in onward:
            onward[r, c] = cell
            queue.append((r, c))

cell = (0, 0)
print(*cell)
while cell != goal:
    cell = onward[cell]
    print(*cell)
