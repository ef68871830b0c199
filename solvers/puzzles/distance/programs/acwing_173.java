import java.util.*;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int[][] steps = new int[n][m];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < n; row++) {
            String line = in.next();
            for (int column = 0; column < m; column++)
                if (line.charAt(column) == '1') queue.add(new int[] {row, column});
                else steps[row][column] = -1;
        }
        while (!queue.isEmpty()) {
            int row = queue.peek()[0], column = queue.poll()[1];
            for (int[] step : STEPS) {
                int r = row + step[0], c = column + step[1];
                if (0 <= r && r < n && 0 <= c && c < m && steps[r][c] == -1) {
                    steps[r][c] = steps[row][column] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
        StringBuilder all = new StringBuilder();
        for (int[] line : steps) {
            for (int count : line) all.append(count).append(' ');
            all.append('\n');
        }
        System.out.print(all);
    }
}
