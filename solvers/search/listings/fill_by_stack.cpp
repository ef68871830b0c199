#include "graph.hpp"

int fill_by_stack(Graph& graph, vector<State> cells) {
  set<State> wet;
  int regions = 0;
  for (State seed : cells) {
    if (!wet.insert(seed).second) continue;
    regions++;
    vector<State> stack{seed};  // @start
    while (!stack.empty()) {
      State cell = stack.back();  // @take
      stack.pop_back();  // @take
      for (State other : graph.after(cell)) {
        if (wet.count(other)) continue;  // @skip
        wet.insert(other);
        stack.push_back(other);  // @push
      }
    }
  }
  return regions;  // @found
}
