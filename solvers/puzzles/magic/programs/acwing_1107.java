import java.util.*;

public class Main {
    // For A, B and C: the place from which each place gets its square.
    static final String[] FROM = {"76543210", "30125674", "06134257"};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String target = in.nextLine().replace(" ", "");
        Map<String, String> ways = new HashMap<>(Map.of("12345678", ""));
        Queue<String> queue = new ArrayDeque<>(ways.keySet());
        while (!ways.containsKey(target)) {
            String board = queue.poll();
            // In this order, the first way to a board is the alphabetically first.
            for (int move = 0; move < 3; move++) {
                StringBuilder squares = new StringBuilder();
                for (char place : FROM[move].toCharArray()) squares.append(board.charAt(place - '0'));
                String other = squares.toString();
                if (ways.putIfAbsent(other, ways.get(board) + "ABC".charAt(move)) == null) queue.add(other);
            }
        }
        System.out.println(ways.get(target).length());
        if (!ways.get(target).isEmpty()) System.out.println(ways.get(target));
    }
}
