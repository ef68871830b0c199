import java.util.*;

class Dfs {
  static List<Integer> dfs(Graph graph) {
    Map<Integer, Integer> parent = new HashMap<>();
    parent.put(graph.start, null);
    Deque<Integer> stack = new ArrayDeque<>(List.of(graph.start));  // @start
    if (graph.isGoal(graph.start))
      return List.of(graph.start);
    while (!stack.isEmpty()) {
      int state = stack.pop();  // @take
      for (int child : graph.after(state)) {
        if (parent.containsKey(child)) continue;  // @skip
        parent.put(child, state);
        stack.push(child);  // @push
        if (graph.isGoal(child))
          return Graph.pathTo(child, parent);  // @found
      }
    }
    return null;  // @none
  }
}
