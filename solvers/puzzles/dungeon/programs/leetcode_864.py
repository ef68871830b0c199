from collections import deque


class Solution:
    def shortestPathAllKeys(self, grid: list[str]) -> int:
        n, m = len(grid), len(grid[0])
        bits = {key: 1 << number for number, key in enumerate("abcdef")}
        every_key = sum(bits.get(mark, 0) for mark in "".join(grid))
        row, col = divmod("".join(grid).index("@"), m)
        # A cell is worth another visit with other keys, so the keys are part of the state.
        seen = {(row, col, 0)}
        queue = deque([(row, col, 0, 0)])
        while queue:
            row, col, keys, steps = queue.popleft()
            if keys == every_key:
                return steps
            for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                if not (0 <= r < n and 0 <= c < m) or grid[r][c] == "#":
                    continue
                if grid[r][c].isupper() and not keys & bits[grid[r][c].lower()]:
                    continue
                held = keys | bits.get(grid[r][c], 0)
                if (r, c, held) not in seen:
                    seen.add((r, c, held))
                    queue.append((r, c, held, steps + 1))
        return -1
