import java.util.*;

class AStar {
  static Integer aStar(Graph graph) {
    Map<Integer, Integer> best = new HashMap<>(Map.of(graph.start, 0));
    Queue<int[]> heap = new PriorityQueue<>(Arrays::compare);
    heap.add(new int[] {0, 0, 0, graph.start});  // @start
    while (!heap.isEmpty()) {
      int g = heap.peek()[2], state = heap.poll()[3];  // @take
      if (g > best.get(state)) continue;
      if (graph.isGoal(state)) return g;  // @found
      for (Edge edge : graph.edges(state)) {
        int child = edge.to(), cost = edge.cost();
        if (best.containsKey(child) && g + cost >= best.get(child))
          continue;  // @skip
        best.put(child, g + cost);
        int h = graph.h(child);
        heap.add(new int[] {g + cost + h, h, g + cost, child});  // @push
      }
    }
    return null;  // @none
  }
}
