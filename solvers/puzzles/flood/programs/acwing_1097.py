n, m = map(int, input().split())
field = [list(input().strip()) for _ in range(n)]


def drain(row: int, column: int) -> None:
    # With a stack of its own, since recursion would go too deep in a large pond.
    stack = [(row, column)]
    while stack:
        row, column = stack.pop()
        for r in (row - 1, row, row + 1):
            for c in (column - 1, column, column + 1):
                if 0 <= r < n and 0 <= c < m and field[r][c] == "W":
                    field[r][c] = "."
                    stack.append((r, c))


ponds = 0
for row in range(n):
    for column in range(m):
        if field[row][column] == "W":
            drain(row, column)
            ponds += 1
print(ponds)
