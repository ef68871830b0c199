import java.util.*;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static int fewestMoves(String start) {
        Map<String, Integer> moves = new HashMap<>(Map.of(start, 0));
        Queue<String> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            String tiles = queue.poll();
            int made = moves.get(tiles), gap = tiles.indexOf('x');
            if (tiles.equals("12345678x")) return made;
            for (int[] step : STEPS) {
                int r = gap / 3 + step[0], c = gap % 3 + step[1];
                if (r < 0 || r > 2 || c < 0 || c > 2) continue;
                char tile = tiles.charAt(3 * r + c);
                String other = tiles.replace('x', '_').replace(tile, 'x').replace('_', tile);
                if (moves.putIfAbsent(other, made + 1) == null) queue.add(other);
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(fewestMoves(in.nextLine().replace(" ", "")));
    }
}
