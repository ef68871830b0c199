from collections import deque


def after(move: str, board: str) -> str:
    if move == "A":
        return board[::-1]
    if move == "B":
        return board[3] + board[:3] + board[5:] + board[4]
    return board[0] + board[6] + board[1] + board[3:5] + board[2] + board[5] + board[7]


target = "".join(input().split())
ways = {"12345678": ""}
queue = deque(ways)
while target not in ways:
    board = queue.popleft()
    # In this order, the first way to a board is the alphabetically first.
    for move in "ABC":
        other = after(move, board)
        if other not in ways:
            ways[other] = ways[board] + move
            queue.append(other)
print(len(ways[target]))
if ways[target]:
    print(ways[target])
