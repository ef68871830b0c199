#include "graph.hpp"

optional<Path> dfs(Graph& graph) {
  Parents parent{{graph.start, nullopt}};
  vector<State> stack{graph.start};  // @start
  if (graph.is_goal(graph.start))
    return Path{graph.start};
  while (!stack.empty()) {
    State state = stack.back();  // @take
    stack.pop_back();  // @take
    for (State child : graph.after(state)) {
      if (parent.count(child)) continue;  // @skip
      parent[child] = state;
      stack.push_back(child);  // @push
      if (graph.is_goal(child))
        return path_to(child, parent);  // @found
    }
  }
  return nullopt;  // @none
}
