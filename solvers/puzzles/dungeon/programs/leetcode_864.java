class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int shortestPathAllKeys(String[] grid) {
        int n = grid.length, m = grid[0].length(), everyKey = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < n; row++)
            for (int column = 0; column < m; column++) {
                char mark = grid[row].charAt(column);
                if (Character.isLowerCase(mark)) everyKey |= 1 << (mark - 'a');
                if (mark == '@') queue.add(new int[] {row, column, 0, 0});
            }
        // A cell is worth another visit with other keys, so the keys are part of the state.
        boolean[][][] seen = new boolean[n][m][64];
        while (!queue.isEmpty()) {
            int[] state = queue.poll();
            int keys = state[2], steps = state[3];
            if (keys == everyKey) return steps;
            for (int[] step : STEPS) {
                int r = state[0] + step[0], c = state[1] + step[1];
                char mark = 0 <= r && r < n && 0 <= c && c < m ? grid[r].charAt(c) : '#';
                if (mark == '#' || Character.isUpperCase(mark) && (keys >> (mark - 'A') & 1) == 0) continue;
                int held = Character.isLowerCase(mark) ? keys | 1 << (mark - 'a') : keys;
                if (seen[r][c][held]) continue;
                seen[r][c][held] = true;
                queue.add(new int[] {r, c, held, steps + 1});
            }
        }
        return -1;
    }
}
