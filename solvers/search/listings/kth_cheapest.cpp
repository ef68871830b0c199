#include "graph.hpp"

optional<int> kth_cheapest(Graph& graph, int k) {
  map<pair<State, int>, int> walks{{{graph.start, 0}, 1}};
  MinHeap<tuple<int, int, State>> heap;
  heap.push({0, 0, graph.start});  // @start
  while (!heap.empty()) {
    auto [f, g, vertex] = heap.top();  // @take
    heap.pop();  // @take
    int ways = min(walks[{vertex, g}], k);
    if (g > 0 && graph.is_goal(vertex)) {
      k -= ways;
      if (k <= 0) return g;  // @found
    }
    for (auto [child, cost] : graph.edges(vertex)) {
      int& known = walks[{child, g + cost}];
      known += ways;
      if (known > ways) continue;  // @skip
      heap.push({g + cost + graph.h(child), g + cost, child});  // @push
    }
  }
  return nullopt;  // @none
}
