class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    void sink(char[][] grid, int[] first) {
        int n = grid.length, m = grid[0].length;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(first);
        while (!queue.isEmpty()) {
            int row = queue.peek()[0], column = queue.poll()[1];
            for (int[] step : STEPS) {
                int r = row + step[0], c = column + step[1];
                if (0 <= r && r < n && 0 <= c && c < m && grid[r][c] == '1') {
                    grid[r][c] = '0';
                    queue.add(new int[] {r, c});
                }
            }
        }
    }

    public int numIslands(char[][] grid) {
        int islands = 0;
        for (int row = 0; row < grid.length; row++)
            for (int column = 0; column < grid[0].length; column++)
                if (grid[row][column] == '1') {
                    sink(grid, new int[] {row, column});
                    islands++;
                }
        return islands;
    }
}
