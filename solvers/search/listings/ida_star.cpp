#include "graph.hpp"

optional<Path> ida_star(Graph& graph) {
  int bound = graph.h(graph.start);
  while (bound < INT_MAX) {  // @round
    vector<Path> stack{{graph.start}};  // @start
    int least_cut = INT_MAX;
    while (!stack.empty()) {
      Path path = stack.back();  // @take
      stack.pop_back();  // @take
      if (graph.is_goal(path.back())) return path;  // @found
      for (State child : graph.after(path.back())) {
        int f = path.size() + graph.h(child);
        bool loops = count(path.begin(), path.end(), child);
        if (loops || f > bound) {  // @skip
          if (!loops) least_cut = min(least_cut, f);
          continue;  // @skip
        }
        stack.push_back(path);  // @push
        stack.back().push_back(child);  // @push
      }
    }
    bound = least_cut;
  }
  return nullopt;  // @none
}
