// Runs the listing named by its argument, asking about the puzzle over its standard streams.
#include <iostream>
#include <string>

#include "a_star.cpp"
#include "bfs.cpp"
#include "bidirectional.cpp"
#include "dfs.cpp"
#include "fill_by_queue.cpp"
#include "fill_by_stack.cpp"
#include "greedy.cpp"
#include "ida_star.cpp"
#include "kth_cheapest.cpp"
#include "many_sources.cpp"
#include "zero_one_bfs.cpp"

vector<int> ask(const char* question, State state) {
  cout << question << ' ' << state << endl;
  size_t count;
  cin >> count;
  vector<int> numbers(count);
  for (int& number : numbers) cin >> number;
  return numbers;
}

bool Graph::is_goal(State state) { return ask("is_goal", state)[0]; }
vector<State> Graph::after(State state) { return ask("after", state); }
vector<State> Graph::before(State state) { return ask("before", state); }
int Graph::h(State state) { return ask("h", state)[0]; }
vector<pair<State, int>> Graph::edges(State state) {
  vector<int> flat = ask("edges", state);
  vector<pair<State, int>> pairs;
  for (size_t at = 0; at < flat.size(); at += 2) pairs.push_back({flat[at], flat[at + 1]});
  return pairs;
}

int length(optional<Path> path) { return path ? int(path->size()) - 1 : -1; }

int run(string name, Graph& graph) {
  if (name == "bfs") return length(bfs(graph));
  if (name == "dfs") return length(dfs(graph));
  if (name == "bidirectional") return length(bidirectional(graph));
  if (name == "greedy") return length(greedy(graph));
  if (name == "ida_star") return length(ida_star(graph));
  if (name == "a_star") return a_star(graph).value_or(-1);
  if (name == "zero_one_bfs") return zero_one_bfs(graph).value_or(-1);
  if (name == "kth_cheapest") return kth_cheapest(graph, ask("k", 0)[0]).value_or(-1);
  if (name == "fill_by_queue") return fill_by_queue(graph, graph.goals);
  if (name == "fill_by_stack") return fill_by_stack(graph, graph.goals);
  return many_sources(graph).at(graph.start);
}

int main(int, char** arguments) {
  Graph graph{0, ask("goals", 0)};
  int answer = run(arguments[1], graph);
  cout << "answer " << answer << endl;
}
