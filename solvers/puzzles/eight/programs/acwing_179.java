import java.util.*;

public class Main {
    static class Entry {
        int total;
        String moves, tiles;

        Entry(String moves, String tiles) {
            this.moves = moves;
            this.tiles = tiles;
            total = moves.length();
            for (int cell = 0; cell < 9; cell++) {
                int home = tiles.charAt(cell) - '1';
                if (home < 8) total += Math.abs(cell / 3 - home / 3) + Math.abs(cell % 3 - home % 3);
            }
        }
    }

    static String shortest(String start) {
        String numbers = start.replace("x", "");
        int inversions = 0;
        for (int a = 0; a < 8; a++)
            for (int b = a + 1; b < 8; b++) if (numbers.charAt(a) > numbers.charAt(b)) inversions++;
        if (inversions % 2 == 1) return "unsolvable";
        Map<String, Integer> cost = new HashMap<>(Map.of(start, 0));
        Queue<Entry> heap = new PriorityQueue<>((a, b) -> a.total - b.total);
        heap.add(new Entry("", start));
        while (true) {
            Entry best = heap.poll();
            if (best.tiles.equals("12345678x")) return best.moves;
            int gap = best.tiles.indexOf('x'), taken = best.moves.length() + 1;
            int[] cells = {gap - 3, gap + 3, gap % 3 > 0 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1};
            for (int move = 0; move < 4; move++) {
                if (cells[move] < 0 || cells[move] > 8) continue;
                char tile = best.tiles.charAt(cells[move]);
                String other = best.tiles.replace('x', '_').replace(tile, 'x').replace('_', tile);
                if (cost.containsKey(other) && cost.get(other) <= taken) continue;
                cost.put(other, taken);
                heap.add(new Entry(best.moves + "udlr".charAt(move), other));
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(shortest(in.nextLine().replace(" ", "")));
    }
}
