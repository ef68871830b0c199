from collections import deque


class Solution:
    def openLock(self, deadends: list[str], target: str) -> int:
        dead = set(deadends)
        if "0000" in dead:
            return -1
        seen = {"0000"}
        queue = deque([("0000", 0)])
        while queue:
            code, turns = queue.popleft()
            if code == target:
                return turns
            for wheel in range(4):
                for by in (1, -1):
                    digit = (int(code[wheel]) + by) % 10
                    other = code[:wheel] + str(digit) + code[wheel + 1 :]
                    if other not in seen and other not in dead:
                        seen.add(other)
                        queue.append((other, turns + 1))
        return -1
