from collections import deque

farmer, cow = map(int, input().split())

# A shortest way may pass the cow, but never by more than one.
last = max(farmer, cow + 1)
moves = [-1] * (last + 1)
moves[farmer] = 0
queue = deque([farmer])
while moves[cow] == -1:
    at = queue.popleft()
    for other in (at - 1, at + 1, 2 * at):
        if 0 <= other <= last and moves[other] == -1:
            moves[other] = moves[at] + 1
            queue.append(other)
print(moves[cow])
