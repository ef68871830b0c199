import java.util.*;

class Bfs {
  static List<Integer> bfs(Graph graph) {
    Map<Integer, Integer> parent = new HashMap<>();
    parent.put(graph.start, null);
    Deque<Integer> queue = new ArrayDeque<>(List.of(graph.start));  // @start
    if (graph.isGoal(graph.start))
      return List.of(graph.start);
    while (!queue.isEmpty()) {
      int state = queue.pollFirst();  // @take
      for (int child : graph.after(state)) {
        if (parent.containsKey(child)) continue;  // @skip
        parent.put(child, state);  // @push
        queue.addLast(child);  // @push
        if (graph.isGoal(child))
          return Graph.pathTo(child, parent);  // @found
      }
    }
    return null;  // @none
  }
}
