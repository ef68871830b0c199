from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        track = [-1]
        for level, row in enumerate(reversed(board)):
            track += row[::-1] if level % 2 else row
        last = len(track) - 1
        seen = {1}
        queue = deque([(1, 0)])
        while queue:
            square, moves = queue.popleft()
            if square == last:
                return moves
            for landing in range(square + 1, min(square + 6, last) + 1):
                end = landing if track[landing] == -1 else track[landing]
                if end not in seen:
                    seen.add(end)
                    queue.append((end, moves + 1))
        return -1
