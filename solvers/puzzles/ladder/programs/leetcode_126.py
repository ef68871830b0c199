from string import ascii_lowercase


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: list[str]) -> list[list[str]]:
        unseen = set(wordList) - {beginWord}
        parents: dict[str, list[str]] = {}
        level = {beginWord}
        while level and endWord not in level:
            following = set()
            for word in level:
                for at in range(len(word)):
                    for letter in ascii_lowercase:
                        new = word[:at] + letter + word[at + 1 :]
                        if new in unseen:
                            following.add(new)
                            parents.setdefault(new, []).append(word)
            # Only now, so that a word keeps every parent in the level above it.
            unseen -= following
            level = following

        # Backwards from the end, where every way leads to the beginning.
        def ladders_to(word: str) -> list[list[str]]:
            if word == beginWord:
                return [[word]]
            return [[*way, word] for parent in parents.get(word, []) for way in ladders_to(parent)]

        return ladders_to(endWord)
