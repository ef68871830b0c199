import java.util.*;

class Greedy {
  static List<Integer> greedy(Graph graph) {
    Map<Integer, Integer> parent = new HashMap<>();
    parent.put(graph.start, null);
    Queue<int[]> heap = new PriorityQueue<>(Arrays::compare);
    heap.add(new int[] {0, graph.start});  // @start
    while (!heap.isEmpty()) {
      int state = heap.poll()[1];  // @take
      if (graph.isGoal(state))
        return Graph.pathTo(state, parent);  // @found
      for (int child : graph.after(state)) {
        if (parent.containsKey(child)) continue;  // @skip
        parent.put(child, state);
        heap.add(new int[] {graph.h(child), child});  // @push
      }
    }
    return null;  // @none
  }
}
