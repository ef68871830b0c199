import java.util.*;

class Bidirectional {
  static List<Integer> bidirectional(Graph graph) {
    var level = Arrays.asList(List.of(graph.start), graph.goals);  // @start
    List<Map<Integer, Integer>> parent =
        List.of(new HashMap<>(), new HashMap<>());
    for (int side = 0; side < 2; side++)
      for (int state : level.get(side))
        parent.get(side).put(state, null);
    if (graph.isGoal(graph.start))
      return List.of(graph.start);
    while (!level.get(0).isEmpty() && !level.get(1).isEmpty()) {
      int side = level.get(1).size() < level.get(0).size() ? 1 : 0;
      List<Integer> following = new ArrayList<>();
      for (int state : level.get(side))  // @take
        for (int child : side == 1 ? graph.before(state)
                                   : graph.after(state)) {
          if (parent.get(side).containsKey(child)) continue;  // @skip
          parent.get(side).put(child, state);
          following.add(child);  // @push
          if (parent.get(1 - side).containsKey(child)) {
            var out = Graph.pathTo(child, parent.get(0));
            var back = Graph.pathTo(child, parent.get(1));
            Collections.reverse(back);
            out.addAll(back.subList(1, back.size()));
            return out;  // @found
          }
        }
      level.set(side, following);
    }
    return null;  // @none
  }
}
