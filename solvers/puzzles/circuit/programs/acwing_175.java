import java.util.*;

public class Main {
    static int fewestTurns(String[] board) {
        int n = board.length, m = board[0].length();
        int[][] turns = new int[n + 1][m + 1];
        for (int[] line : turns) Arrays.fill(line, Integer.MAX_VALUE);
        turns[0][0] = 0;
        Deque<int[]> waiting = new ArrayDeque<>();
        waiting.add(new int[] {0, 0});
        while (!waiting.isEmpty()) {
            int row = waiting.peek()[0], column = waiting.poll()[1];
            for (int down = -1; down <= 1; down += 2)
                for (int right = -1; right <= 1; right += 2) {
                    int r = row + down, c = column + right;
                    if (r < 0 || r > n || c < 0 || c > m) continue;
                    char wire = board[Math.min(row, r)].charAt(Math.min(column, c));
                    int cost = wire == (down == right ? '\\' : '/') ? 0 : 1;
                    if (turns[row][column] + cost >= turns[r][c]) continue;
                    turns[r][c] = turns[row][column] + cost;
                    if (cost == 0) waiting.addFirst(new int[] {r, c});
                    else waiting.addLast(new int[] {r, c});
                }
        }
        return turns[n][m];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int boards = in.nextInt(); boards > 0; boards--) {
            int rows = in.nextInt(), columns = in.nextInt();
            String[] board = new String[rows];
            for (int row = 0; row < rows; row++) board[row] = in.next();
            System.out.println((rows + columns) % 2 == 1 ? "NO SOLUTION" : fewestTurns(board));
        }
    }
}
