import java.util.*;

class FillByStack {
  static int fillByStack(Graph graph, List<Integer> cells) {
    Set<Integer> wet = new HashSet<>();
    int regions = 0;
    for (int seed : cells) {
      if (!wet.add(seed)) continue;
      regions++;
      Deque<Integer> stack = new ArrayDeque<>(List.of(seed));  // @start
      while (!stack.isEmpty()) {
        int cell = stack.pop();  // @take
        for (int other : graph.after(cell)) {
          if (!wet.add(other)) continue;  // @skip
          stack.push(other);  // @push
        }
      }
    }
    return regions;  // @found
  }
}
