import java.util.*;

class KthCheapest {
  static Integer kthCheapest(Graph graph, int k) {
    Map<List<Integer>, Integer> walks = new HashMap<>();
    walks.put(List.of(graph.start, 0), 1);
    Queue<int[]> heap = new PriorityQueue<>(Arrays::compare);
    heap.add(new int[] {0, 0, graph.start});  // @start
    while (!heap.isEmpty()) {
      int g = heap.peek()[1], vertex = heap.poll()[2];  // @take
      int ways = Math.min(walks.get(List.of(vertex, g)), k);
      if (g > 0 && graph.isGoal(vertex)) {
        k -= ways;
        if (k <= 0) return g;  // @found
      }
      for (Edge edge : graph.edges(vertex)) {
        int child = edge.to(), cost = g + edge.cost();
        int known = walks.merge(List.of(child, cost), ways, Integer::sum);
        if (known > ways) continue;  // @skip
        heap.add(new int[] {cost + graph.h(child), cost, child});  // @push
      }
    }
    return null;  // @none
  }
}
