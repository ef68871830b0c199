class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    int distance(List<List<Integer>> forest, int[] start, int[] tree) {
        int n = forest.size(), m = forest.get(0).size();
        int[][] steps = new int[n][m];
        for (int[] line : steps) Arrays.fill(line, -1);
        steps[start[0]][start[1]] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            int row = queue.peek()[0], column = queue.poll()[1];
            for (int[] step : STEPS) {
                int r = row + step[0], c = column + step[1];
                if (0 <= r && r < n && 0 <= c && c < m && forest.get(r).get(c) != 0 && steps[r][c] == -1) {
                    steps[r][c] = steps[row][column] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return steps[tree[0]][tree[1]];
    }

    public int cutOffTree(List<List<Integer>> forest) {
        Map<Integer, int[]> trees = new TreeMap<>();
        for (int r = 0; r < forest.size(); r++)
            for (int c = 0; c < forest.get(r).size(); c++)
                if (forest.get(r).get(c) > 1) trees.put(forest.get(r).get(c), new int[] {r, c});
        int total = 0;
        int[] here = {0, 0};
        for (int[] tree : trees.values()) {
            int leg = distance(forest, here, tree);
            if (leg == -1) return -1;
            total += leg;
            here = tree;
        }
        return total;
    }
}
