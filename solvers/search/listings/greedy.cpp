#include "graph.hpp"

optional<Path> greedy(Graph& graph) {
  Parents parent{{graph.start, nullopt}};
  MinHeap<pair<int, State>> heap;
  heap.push({0, graph.start});  // @start
  while (!heap.empty()) {
    State state = heap.top().second;  // @take
    heap.pop();  // @take
    if (graph.is_goal(state))
      return path_to(state, parent);  // @found
    for (State child : graph.after(state)) {
      if (parent.count(child)) continue;  // @skip
      parent[child] = state;
      heap.push({graph.h(child), child});  // @push
    }
  }
  return nullopt;  // @none
}
