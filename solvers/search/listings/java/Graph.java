import java.util.*;

record Edge(int to, int cost) {}

/** What the listings ask of a puzzle. */
abstract class Graph {
  int start;
  List<Integer> goals;

  abstract boolean isGoal(int state);
  abstract List<Integer> after(int state);
  abstract List<Integer> before(int state);
  abstract List<Edge> edges(int state);
  abstract int h(int state);

  static List<Integer> pathTo(Integer state, Map<Integer, Integer> parent) {
    LinkedList<Integer> path = new LinkedList<>();
    for (; state != null; state = parent.get(state)) path.addFirst(state);
    return path;
  }
}
