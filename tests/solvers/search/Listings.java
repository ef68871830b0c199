import java.util.*;

/** Runs the listing named by its argument, asking about the puzzle over its standard streams. */
class Listings extends Graph {
  static final Scanner IN = new Scanner(System.in);

  static List<Integer> ask(String question, int state) {
    System.out.println(question + " " + state);
    List<Integer> numbers = new ArrayList<>();
    for (int count = IN.nextInt(); count > 0; count--) numbers.add(IN.nextInt());
    return numbers;
  }

  boolean isGoal(int state) { return ask("is_goal", state).get(0) == 1; }
  List<Integer> after(int state) { return ask("after", state); }
  List<Integer> before(int state) { return ask("before", state); }
  int h(int state) { return ask("h", state).get(0); }
  List<Edge> edges(int state) {
    List<Edge> edges = new ArrayList<>();
    for (var flat = ask("edges", state).iterator(); flat.hasNext();) edges.add(new Edge(flat.next(), flat.next()));
    return edges;
  }

  public static void main(String[] arguments) {
    while (IN.hasNext()) {
      String name = IN.next();
      Graph graph = new Listings();
      graph.goals = ask("goals", 0);
      Object found = switch (name) {
        case "bfs" -> Bfs.bfs(graph);
        case "dfs" -> Dfs.dfs(graph);
        case "bidirectional" -> Bidirectional.bidirectional(graph);
        case "greedy" -> Greedy.greedy(graph);
        case "ida_star" -> IdaStar.idaStar(graph);
        case "a_star" -> AStar.aStar(graph);
        case "zero_one_bfs" -> ZeroOneBfs.zeroOneBfs(graph);
        case "kth_cheapest" -> KthCheapest.kthCheapest(graph, ask("k", 0).get(0));
        case "fill_by_queue" -> FillByQueue.fillByQueue(graph, graph.goals);
        case "fill_by_stack" -> FillByStack.fillByStack(graph, graph.goals);
        default -> ManySources.manySources(graph).get(graph.start);
      };
      System.out.println("answer " + (found instanceof List<?> path ? path.size() - 1 : found == null ? -1 : found));
    }
  }
}
