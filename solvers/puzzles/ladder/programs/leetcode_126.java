class Solution {
    Map<String, List<String>> parents = new HashMap<>();

    // Backwards from the end, where every way leads to the beginning.
    List<List<String>> laddersTo(String word, String beginWord) {
        List<List<String>> ladders = new ArrayList<>();
        if (word.equals(beginWord)) ladders.add(new ArrayList<>());
        for (String parent : parents.getOrDefault(word, List.of()))
            ladders.addAll(laddersTo(parent, beginWord));
        for (List<String> ladder : ladders) ladder.add(word);
        return ladders;
    }

    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        Set<String> unseen = new HashSet<>(wordList), level = Set.of(beginWord);
        while (!level.isEmpty() && !level.contains(endWord)) {
            // Only now, so that a word keeps every parent in the level above it.
            unseen.removeAll(level);
            Set<String> following = new HashSet<>();
            for (String word : level)
                for (int at = 0; at < word.length(); at++)
                    for (char letter = 'a'; letter <= 'z'; letter++) {
                        String other = word.substring(0, at) + letter + word.substring(at + 1);
                        if (!unseen.contains(other)) continue;
                        following.add(other);
                        parents.computeIfAbsent(other, o -> new ArrayList<>()).add(word);
                    }
            level = following;
        }
        return laddersTo(endWord, beginWord);
    }
}
