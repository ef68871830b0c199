import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int m = in.nextInt(), n = in.nextInt(); // the columns come first
        char[][] field = new char[n][];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < n; row++) {
            String line = in.next();
            field[row] = line.toCharArray();
            if (line.contains("K")) queue.add(new int[] {row, line.indexOf('K'), 0});
        }
        while (!queue.isEmpty()) {
            int row = queue.peek()[0], column = queue.peek()[1], jumps = queue.poll()[2];
            for (int r = row - 2; r <= row + 2; r++)
                for (int c = column - 2; c <= column + 2; c++) {
                    if (Math.abs((r - row) * (c - column)) != 2 || !(0 <= r && r < n && 0 <= c && c < m)) continue;
                    if (field[r][c] == 'H') {
                        System.out.println(jumps + 1);
                        return;
                    }
                    if (field[r][c] != '.') continue;
                    field[r][c] = '*';
                    queue.add(new int[] {r, c, jumps + 1});
                }
        }
    }
}
