from collections import deque

JUMPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]

columns, rows = map(int, input().split())
field = [input().strip() for _ in range(rows)]

start = next((row, line.index("K")) for row, line in enumerate(field) if "K" in line)
jumps = {start: 0}
queue = deque([start])
while queue:
    row, column = queue.popleft()
    if field[row][column] == "H":
        print(jumps[row, column])
        break
    for down, right in JUMPS:
        r, c = row + down, column + right
        if 0 <= r < rows and 0 <= c < columns and field[r][c] != "*" and (r, c) not in jumps:
            jumps[r, c] = jumps[row, column] + 1
            queue.append((r, c))
