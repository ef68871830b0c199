from collections import deque

BESIDE = [(1, 3), (0, 2, 4), (1, 5), (0, 4), (1, 3, 5), (2, 4)]


class Solution:
    def slidingPuzzle(self, board: list[list[int]]) -> int:
        start = tuple(board[0] + board[1])
        moves = {start: 0}
        queue = deque([start])
        while queue:
            tiles = queue.popleft()
            if tiles == (1, 2, 3, 4, 5, 0):
                return moves[tiles]
            gap = tiles.index(0)
            for cell in BESIDE[gap]:
                slid = list(tiles)
                slid[gap], slid[cell] = slid[cell], 0
                other = tuple(slid)
                if other not in moves:
                    moves[other] = moves[tiles] + 1
                    queue.append(other)
        return -1
