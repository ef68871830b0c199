import java.util.*;

class FillByQueue {
  static int fillByQueue(Graph graph, List<Integer> cells) {
    Set<Integer> wet = new HashSet<>();
    int regions = 0;
    for (int seed : cells) {
      if (!wet.add(seed)) continue;
      regions++;
      Deque<Integer> queue = new ArrayDeque<>(List.of(seed));  // @start
      while (!queue.isEmpty()) {
        int cell = queue.pollFirst();  // @take
        for (int other : graph.after(cell)) {
          if (!wet.add(other)) continue;  // @skip
          queue.addLast(other);  // @push
        }
      }
    }
    return regions;  // @found
  }
}
