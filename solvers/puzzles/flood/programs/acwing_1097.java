import java.util.*;

public class Main {
    // With a stack of its own, since recursion would go too deep in a large pond.
    static void drain(char[][] field, int[] first) {
        int n = field.length, m = field[0].length;
        Deque<int[]> stack = new ArrayDeque<>();
        stack.push(first);
        while (!stack.isEmpty()) {
            int row = stack.peek()[0], column = stack.pop()[1];
            for (int r = row - 1; r <= row + 1; r++)
                for (int c = column - 1; c <= column + 1; c++)
                    if (0 <= r && r < n && 0 <= c && c < m && field[r][c] == 'W') {
                        field[r][c] = '.';
                        stack.push(new int[] {r, c});
                    }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), ponds = 0;
        char[][] field = new char[n][];
        for (int row = 0; row < n; row++) field[row] = in.next().toCharArray();
        for (int row = 0; row < n; row++)
            for (int column = 0; column < m; column++)
                if (field[row][column] == 'W') {
                    drain(field, new int[] {row, column});
                    ponds++;
                }
        System.out.println(ponds);
    }
}
