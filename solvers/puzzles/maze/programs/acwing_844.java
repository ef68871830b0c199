import java.util.*;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int[][] grid = new int[n][m], steps = new int[n][m];
        for (int[] line : grid) Arrays.setAll(line, column -> in.nextInt());
        for (int[] line : steps) Arrays.fill(line, -1);
        steps[0][0] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int row = queue.peek()[0], column = queue.poll()[1];
            for (int[] step : STEPS) {
                int r = row + step[0], c = column + step[1];
                if (0 <= r && r < n && 0 <= c && c < m && grid[r][c] == 0 && steps[r][c] == -1) {
                    steps[r][c] = steps[row][column] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        System.out.println(steps[n - 1][m - 1]);
    }
}
