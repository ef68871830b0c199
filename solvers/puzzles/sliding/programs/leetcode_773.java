class Solution {
    static final int[][] BESIDE = {{1, 3}, {0, 2, 4}, {1, 5}, {0, 4}, {1, 3, 5}, {2, 4}};

    public int slidingPuzzle(int[][] board) {
        String start = Arrays.deepToString(board).replaceAll("\\D", "");
        Map<String, Integer> moves = new HashMap<>(Map.of(start, 0));
        Queue<String> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            String tiles = queue.poll();
            if (tiles.equals("123450")) return moves.get(tiles);
            for (int cell : BESIDE[tiles.indexOf('0')]) {
                char tile = tiles.charAt(cell);
                String other = tiles.replace('0', '_').replace(tile, '0').replace('_', tile);
                if (moves.putIfAbsent(other, moves.get(tiles) + 1) == null) queue.add(other);
            }
        }
        return -1;
    }
}
