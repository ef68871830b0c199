#include "graph.hpp"

optional<Path> bidirectional(Graph& graph) {
  vector<State> level[] = {{graph.start}, graph.goals};  // @start
  Parents parent[2];
  for (int side : {0, 1})
    for (State state : level[side])
      parent[side][state] = nullopt;
  if (graph.is_goal(graph.start))
    return Path{graph.start};
  while (!level[0].empty() && !level[1].empty()) {
    int side = level[1].size() < level[0].size();
    vector<State> following;
    for (State state : level[side])  // @take
      for (State child : side ? graph.before(state)
                              : graph.after(state)) {
        if (parent[side].count(child)) continue;  // @skip
        parent[side][child] = state;
        following.push_back(child);  // @push
        if (parent[1 - side].count(child)) {
          Path out = path_to(child, parent[0]);
          Path back = path_to(child, parent[1]);
          out.insert(out.end(), back.rbegin() + 1, back.rend());
          return out;  // @found
        }
      }
    level[side] = following;
  }
  return nullopt;  // @none
}
