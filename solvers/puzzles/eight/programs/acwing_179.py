from heapq import heappop, heappush
from itertools import combinations

STEPS = {"u": (-1, 0), "d": (1, 0), "l": (0, -1), "r": (0, 1)}


def estimate(tiles: str) -> int:
    homes = [(cell, int(tile) - 1) for cell, tile in enumerate(tiles) if tile != "x"]
    return sum(abs(cell // 3 - home // 3) + abs(cell % 3 - home % 3) for cell, home in homes)


def shortest(start: str) -> str:
    inversions = sum(a > b for a, b in combinations(start.replace("x", ""), 2))
    if inversions % 2:
        return "unsolvable"
    cost = {start: 0}
    heap = [(estimate(start), "", start)]
    while True:
        _, moves, tiles = heappop(heap)
        if tiles == "12345678x":
            return moves
        row, column = divmod(tiles.index("x"), 3)
        for move, (down, right) in STEPS.items():
            if 0 <= row + down < 3 and 0 <= column + right < 3:
                tile = tiles[3 * (row + down) + column + right]
                other = tiles.replace("x", "_").replace(tile, "x").replace("_", tile)
                if other not in cost or len(moves) + 1 < cost[other]:
                    cost[other] = len(moves) + 1
                    heappush(heap, (cost[other] + estimate(other), moves + move, other))


print(shortest("".join(input().split())))
