import java.io.*;
import java.util.*;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) throws IOException {
        // Scanner is too slow for a million numbers.
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        String[] grid = new String[n];
        for (int row = 0; row < n; row++) grid[row] = in.readLine().replace(" ", "");
        // From the goal backwards, so that following the links gives the path in order.
        int[][][] onward = new int[n][n][];
        int[] goal = {n - 1, n - 1};
        onward[n - 1][n - 1] = goal;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(goal);
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int[] step : STEPS) {
                int r = cell[0] + step[0], c = cell[1] + step[1];
                if (r < 0 || r >= n || c < 0 || c >= n) continue;
                if (grid[r].charAt(c) == '0' && onward[r][c] == null) {
                    onward[r][c] = cell;
                    queue.add(new int[] {r, c});
                }
            }
        }
        StringBuilder path = new StringBuilder("0 0\n");
        for (int[] cell = {0, 0}; !Arrays.equals(cell, goal);) {
            cell = onward[cell[0]][cell[1]];
            path.append(cell[0]).append(' ').append(cell[1]).append('\n');
        }
        System.out.print(path);
    }
}
