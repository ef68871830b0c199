class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> words = new HashSet<>(wordList);
        Map<String, Integer> lengths = new HashMap<>(Map.of(beginWord, 1));
        Queue<String> queue = new ArrayDeque<>(List.of(beginWord));
        while (!queue.isEmpty()) {
            String word = queue.poll();
            int length = lengths.get(word);
            if (word.equals(endWord)) return length;
            for (int at = 0; at < word.length(); at++) {
                char[] letters = word.toCharArray();
                for (letters[at] = 'a'; letters[at] <= 'z'; letters[at]++) {
                    String other = new String(letters);
                    if (words.contains(other) && lengths.putIfAbsent(other, length + 1) == null)
                        queue.add(other);
                }
            }
        }
        return 0;
    }
}
