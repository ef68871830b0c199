from collections import deque

# To each corner diagonally next to this one, and the wire that joins the two.
CROSSINGS = [(-1, -1, "\\"), (-1, 1, "/"), (1, -1, "/"), (1, 1, "\\")]


def fewest_turns(board: list[str]) -> int:
    n, m = len(board), len(board[0])
    turns = [[n * m + 1] * (m + 1) for _ in range(n + 1)]
    turns[0][0] = 0
    waiting = deque([(0, 0)])
    while waiting:
        row, column = waiting.popleft()
        for down, right, wire in CROSSINGS:
            r, c = row + down, column + right
            if 0 <= r <= n and 0 <= c <= m:
                cost = board[min(row, r)][min(column, c)] != wire
                if turns[row][column] + cost < turns[r][c]:
                    turns[r][c] = turns[row][column] + cost
                    if cost:
                        waiting.append((r, c))
                    else:
                        waiting.appendleft((r, c))
    return turns[n][m]


for _ in range(int(input())):
    rows, columns = map(int, input().split())
    board = [input().strip() for _ in range(rows)]
    print("NO SOLUTION" if (rows + columns) % 2 else fewest_turns(board))
