from collections import deque


def fewest_moves(start: str) -> int:
    moves = {start: 0}
    queue = deque([start])
    while queue:
        tiles = queue.popleft()
        if tiles == "12345678x":
            return moves[tiles]
        row, column = divmod(tiles.index("x"), 3)
        for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            if 0 <= r < 3 and 0 <= c < 3:
                tile = tiles[3 * r + c]
                other = tiles.replace("x", "_").replace(tile, "x").replace("_", tile)
                if other not in moves:
                    moves[other] = moves[tiles] + 1
                    queue.append(other)
    return -1


print(fewest_moves("".join(input().split())))
