class Solution {
    public int openLock(String[] deadends, String target) {
        Set<String> dead = new HashSet<>(Arrays.asList(deadends));
        if (dead.contains("0000")) return -1;
        Map<String, Integer> turns = new HashMap<>(Map.of("0000", 0));
        Queue<String> queue = new ArrayDeque<>(List.of("0000"));
        while (!queue.isEmpty()) {
            String code = queue.poll();
            if (code.equals(target)) return turns.get(code);
            for (int wheel = 0; wheel < 4; wheel++)
                for (int by : new int[] {1, 9}) {
                    char[] digits = code.toCharArray();
                    digits[wheel] = (char) ('0' + (digits[wheel] - '0' + by) % 10);
                    String other = new String(digits);
                    if (!dead.contains(other) && turns.putIfAbsent(other, turns.get(code) + 1) == null)
                        queue.add(other);
                }
        }
        return -1;
    }
}
