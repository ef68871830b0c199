import sys
from collections import deque


def fewest_steps(start: str, target: str, rules: list[list[str]]) -> int | str:
    if start == target:
        return 0
    ways = [rules, [rule[::-1] for rule in rules]]
    steps = [{start: 0}, {target: 0}]
    queues = [deque([start]), deque([target])]
    for _ in range(10):
        side = int(len(queues[1]) < len(queues[0]))
        own, other, queue = steps[side], steps[1 - side], queues[side]
        # A whole level: with less, the first meeting need not be the shortest.
        for _ in range(len(queue)):
            string = queue.popleft()
            for left, right in ways[side]:
                for at in range(len(string)):
                    if string.startswith(left, at):
                        new = string[:at] + right + string[at + len(left) :]
                        if new in other:
                            return own[string] + 1 + other[new]
                        if new not in own:
                            own[new] = own[string] + 1
                            queue.append(new)
    return "NO ANSWER!"


(start, target), *rules = (line.split() for line in sys.stdin if line.strip())
print(fewest_steps(start, target, rules))
