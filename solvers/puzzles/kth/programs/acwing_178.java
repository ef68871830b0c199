import java.util.*;

public class Main {
    static List<List<int[]>> leaving = new ArrayList<>(), entering = new ArrayList<>();

    static int[] costsTo(int target) {
        int[] costs = new int[entering.size()];
        Arrays.fill(costs, -1);
        Queue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        heap.add(new int[] {0, target});
        while (!heap.isEmpty()) {
            int cost = heap.peek()[0], vertex = heap.poll()[1];
            if (costs[vertex] != -1) continue;
            costs[vertex] = cost;
            for (int[] edge : entering.get(vertex)) heap.add(new int[] {cost + edge[1], edge[0]});
        }
        return costs;
    }

    static int kthCost(int source, int target, int k) {
        if (source == target) k++; // the walk with no edges does not count
        int[] toGo = costsTo(target), taken = new int[leaving.size()];
        Queue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        heap.add(new int[] {toGo[source], source});
        while (!heap.isEmpty()) {
            int total = heap.peek()[0], vertex = heap.poll()[1];
            if (++taken[vertex] == k && vertex == target) return total;
            for (int[] edge : leaving.get(vertex))
                if (toGo[edge[0]] != -1 && taken[vertex] <= k)
                    heap.add(new int[] {total - toGo[vertex] + edge[1] + toGo[edge[0]], edge[0]});
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        for (int vertex = 0; vertex <= n; vertex++) {
            leaving.add(new ArrayList<>());
            entering.add(new ArrayList<>());
        }
        while (m-- > 0) {
            int tail = in.nextInt(), head = in.nextInt(), weight = in.nextInt();
            leaving.get(tail).add(new int[] {head, weight});
            entering.get(head).add(new int[] {tail, weight});
        }
        System.out.println(kthCost(in.nextInt(), in.nextInt(), in.nextInt()));
    }
}
