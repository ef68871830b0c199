import java.util.*;

class ManySources {
  static Map<Integer, Integer> manySources(Graph graph) {
    Map<Integer, Integer> distance = new HashMap<>();
    for (int source : graph.goals) distance.put(source, 0);
    Deque<Integer> queue = new ArrayDeque<>(graph.goals);  // @start
    while (!queue.isEmpty()) {
      int cell = queue.pollFirst();  // @take
      for (int other : graph.before(cell)) {
        if (distance.containsKey(other)) continue;  // @skip
        distance.put(other, distance.get(cell) + 1);
        queue.addLast(other);  // @push
      }
    }
    return distance;  // @found @none
  }
}
