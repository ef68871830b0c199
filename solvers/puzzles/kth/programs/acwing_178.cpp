#include <bits/stdc++.h>
using namespace std;

using Edges = vector<vector<pair<int, int>>>;
using Heap = priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>>;

vector<int> costsTo(int target, const Edges& entering) {
    vector<int> costs(entering.size(), -1);
    Heap heap;
    heap.push({0, target});
    while (!heap.empty()) {
        auto [cost, vertex] = heap.top();
        heap.pop();
        if (costs[vertex] != -1) continue;
        costs[vertex] = cost;
        for (auto [other, weight] : entering[vertex]) heap.push({cost + weight, other});
    }
    return costs;
}

int kthCost(int source, int target, int k, const Edges& leaving, const vector<int>& toGo) {
    if (source == target) k++;  // the walk with no edges does not count
    vector<int> taken(leaving.size());
    Heap heap;
    heap.push({toGo[source], source});
    while (!heap.empty()) {
        auto [total, vertex] = heap.top();
        heap.pop();
        if (++taken[vertex] == k && vertex == target) return total;
        for (auto [other, weight] : leaving[vertex])
            if (toGo[other] != -1 && taken[vertex] <= k)
                heap.push({total - toGo[vertex] + weight + toGo[other], other});
    }
    return -1;
}

int main() {
    int n, m, source, target, k;
    cin >> n >> m;
    Edges leaving(n + 1), entering(n + 1);
    for (int tail, head, weight; m-- && cin >> tail >> head >> weight;) {
        leaving[tail].push_back({head, weight});
        entering[head].push_back({tail, weight});
    }
    cin >> source >> target >> k;
    cout << kthCost(source, target, k, leaving, costsTo(target, entering)) << "\n";
}
