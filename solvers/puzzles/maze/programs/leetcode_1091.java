class Solution {
    public int shortestPathBinaryMatrix(int[][] grid) {
        int n = grid.length;
        if (grid[0][0] == 1) return -1;
        int[][] cells = new int[n][n];
        for (int[] line : cells) Arrays.fill(line, -1);
        cells[0][0] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int row = queue.peek()[0], column = queue.poll()[1];
            for (int r = Math.max(row - 1, 0); r <= Math.min(row + 1, n - 1); r++)
                for (int c = Math.max(column - 1, 0); c <= Math.min(column + 1, n - 1); c++)
                    if (grid[r][c] == 0 && cells[r][c] == -1) {
                        cells[r][c] = cells[row][column] + 1;
                        queue.add(new int[] {r, c});
                    }
        }
        return cells[n - 1][n - 1];
    }
}
