import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int farmer = in.nextInt(), cow = in.nextInt();
        // A shortest way may pass the cow, but never by more than one.
        int last = Math.max(farmer, cow + 1);
        int[] moves = new int[last + 1];
        Arrays.fill(moves, -1);
        moves[farmer] = 0;
        Queue<Integer> queue = new ArrayDeque<>(List.of(farmer));
        while (moves[cow] == -1) {
            int at = queue.poll();
            for (int other : new int[] {at - 1, at + 1, 2 * at})
                if (0 <= other && other <= last && moves[other] == -1) {
                    moves[other] = moves[at] + 1;
                    queue.add(other);
                }
        }
        System.out.println(moves[cow]);
    }
}
