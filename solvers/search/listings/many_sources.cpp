#include "graph.hpp"

map<State, int> many_sources(Graph& graph) {
  map<State, int> distance;
  deque<State> queue;
  for (State source : graph.goals) {
    distance[source] = 0;
    queue.push_back(source);  // @start
  }
  while (!queue.empty()) {
    State cell = queue.front();  // @take
    queue.pop_front();  // @take
    for (State other : graph.before(cell)) {
      if (distance.count(other)) continue;  // @skip
      distance[other] = distance[cell] + 1;
      queue.push_back(other);  // @push
    }
  }
  return distance;  // @found @none
}
