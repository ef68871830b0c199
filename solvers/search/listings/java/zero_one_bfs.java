import java.util.*;

class ZeroOneBfs {
  static Integer zeroOneBfs(Graph graph) {
    Map<Integer, Integer> best = new HashMap<>(Map.of(graph.start, 0));
    Deque<int[]> waiting = new ArrayDeque<>();
    waiting.add(new int[] {0, graph.start});  // @start
    while (!waiting.isEmpty()) {
      int g = waiting.peek()[0], state = waiting.poll()[1];  // @take
      if (g > best.get(state)) continue;
      if (graph.isGoal(state)) return g;  // @found
      for (Edge edge : graph.edges(state)) {
        int child = edge.to(), cost = edge.cost();
        if (best.containsKey(child) && g + cost >= best.get(child))
          continue;  // @skip
        best.put(child, g + cost);
        if (cost == 0) waiting.addFirst(new int[] {g, child});  // @front
        else waiting.addLast(new int[] {g + 1, child});  // @push
      }
    }
    return null;  // @none
  }
}
