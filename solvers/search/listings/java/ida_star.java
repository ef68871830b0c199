import java.util.*;

class IdaStar {
  static List<Integer> idaStar(Graph graph) {
    int bound = graph.h(graph.start);
    while (bound < Integer.MAX_VALUE) {  // @round
      Deque<List<Integer>> stack = new ArrayDeque<>();
      stack.push(List.of(graph.start));  // @start
      int leastCut = Integer.MAX_VALUE;
      while (!stack.isEmpty()) {
        List<Integer> path = stack.pop();  // @take
        int state = path.get(path.size() - 1);
        if (graph.isGoal(state)) return path;  // @found
        for (int child : graph.after(state)) {
          int f = path.size() + graph.h(child);
          boolean loops = path.contains(child);
          if (loops || f > bound) {  // @skip
            if (!loops) leastCut = Math.min(leastCut, f);
            continue;  // @skip
          }
          stack.push(new ArrayList<>(path));  // @push
          stack.peek().add(child);  // @push
        }
      }
      bound = leastCut;
    }
    return null;  // @none
  }
}
