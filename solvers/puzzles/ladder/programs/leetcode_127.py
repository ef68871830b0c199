from collections import deque
from string import ascii_lowercase


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: list[str]) -> int:
        words = set(wordList)
        if endWord not in words:
            return 0
        lengths = [{beginWord: 1}, {endWord: 1}]
        queues = [deque([beginWord]), deque([endWord])]
        while queues[0] and queues[1]:
            side = int(len(queues[1]) < len(queues[0]))
            own, other, queue = lengths[side], lengths[1 - side], queues[side]
            # A whole level: with less, the first meeting need not be the shortest.
            for _ in range(len(queue)):
                word = queue.popleft()
                for at in range(len(word)):
                    for letter in ascii_lowercase:
                        new = word[:at] + letter + word[at + 1 :]
                        if new in other:
                            return own[word] + other[new]
                        if new in words and new not in own:
                            own[new] = own[word] + 1
                            queue.append(new)
        return 0
