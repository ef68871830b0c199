#include "graph.hpp"

optional<int> a_star(Graph& graph) {
  map<State, int> best{{graph.start, 0}};
  MinHeap<tuple<int, int, int, State>> heap;
  heap.push({0, 0, 0, graph.start});  // @start
  while (!heap.empty()) {
    auto [f, tie, g, state] = heap.top();  // @take
    heap.pop();  // @take
    if (g > best[state]) continue;
    if (graph.is_goal(state)) return g;  // @found
    for (auto [child, cost] : graph.edges(state)) {
      if (best.count(child) && g + cost >= best[child])
        continue;  // @skip
      best[child] = g + cost;
      int h = graph.h(child);
      heap.push({g + cost + h, h, g + cost, child});  // @push
    }
  }
  return nullopt;  // @none
}
