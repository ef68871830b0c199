// What the listings ask of a puzzle.
#pragma once
#include <algorithm>
#include <climits>
#include <deque>
#include <map>
#include <optional>
#include <queue>
#include <set>
#include <tuple>
#include <vector>
using namespace std;

using State = int;
using Path = vector<State>;
using Parents = map<State, optional<State>>;
template <class T> using MinHeap = priority_queue<T, vector<T>, greater<T>>;

struct Graph {
  State start;
  vector<State> goals;
  bool is_goal(State state);
  vector<State> after(State state);
  vector<State> before(State state);
  vector<pair<State, int>> edges(State state);
  int h(State state);
};

inline Path path_to(optional<State> state, Parents& parent) {
  Path path;
  for (; state; state = parent[*state]) path.push_back(*state);
  return Path(path.rbegin(), path.rend());
}
