#include "graph.hpp"

int fill_by_queue(Graph& graph, vector<State> cells) {
  set<State> wet;
  int regions = 0;
  for (State seed : cells) {
    if (!wet.insert(seed).second) continue;
    regions++;
    deque<State> queue{seed};  // @start
    while (!queue.empty()) {
      State cell = queue.front();  // @take
      queue.pop_front();  // @take
      for (State other : graph.after(cell)) {
        if (wet.count(other)) continue;  // @skip
        wet.insert(other);
        queue.push_back(other);  // @push
      }
    }
  }
  return regions;  // @found
}
