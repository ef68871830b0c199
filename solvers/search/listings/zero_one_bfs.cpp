#include "graph.hpp"

optional<int> zero_one_bfs(Graph& graph) {
  map<State, int> best{{graph.start, 0}};
  deque<pair<int, State>> waiting{{0, graph.start}};  // @start
  while (!waiting.empty()) {
    auto [g, state] = waiting.front();  // @take
    waiting.pop_front();  // @take
    if (g > best[state]) continue;
    if (graph.is_goal(state)) return g;  // @found
    for (auto [child, cost] : graph.edges(state)) {
      if (best.count(child) && g + cost >= best[child])
        continue;  // @skip
      best[child] = g + cost;
      if (cost == 0) waiting.push_front({g, child});  // @front
      else waiting.push_back({g + 1, child});  // @push
    }
  }
  return nullopt;  // @none
}
