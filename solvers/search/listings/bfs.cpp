#include "graph.hpp"

optional<Path> bfs(Graph& graph) {
  Parents parent{{graph.start, nullopt}};
  deque<State> queue{graph.start};  // @start
  if (graph.is_goal(graph.start))
    return Path{graph.start};
  while (!queue.empty()) {
    State state = queue.front();  // @take
    queue.pop_front();  // @take
    for (State child : graph.after(state)) {
      if (parent.count(child)) continue;  // @skip
      parent[child] = state;  // @push
      queue.push_back(child);  // @push
      if (graph.is_goal(child))
        return path_to(child, parent);  // @found
    }
  }
  return nullopt;  // @none
}
