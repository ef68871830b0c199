#include <bits/stdc++.h>
using namespace std;

int estimate(const string& tiles) {
    int total = 0;
    for (int cell = 0; cell < 9; cell++)
        if (int home = tiles[cell] - '1'; tiles[cell] != 'x')
            total += abs(cell / 3 - home / 3) + abs(cell % 3 - home % 3);
    return total;
}

string shortest(const string& start) {
    int inversions = 0;
    for (int a = 0; a < 9; a++)
        for (int b = a + 1; b < 9; b++) inversions += start[a] != 'x' && start[a] > start[b];
    if (inversions % 2) return "unsolvable";
    unordered_map<string, int> cost{{start, 0}};
    using Entry = tuple<int, string, string>;
    priority_queue<Entry, vector<Entry>, greater<>> heap;
    heap.push({estimate(start), "", start});
    while (true) {
        auto [total, moves, tiles] = heap.top();
        heap.pop();
        if (tiles == "12345678x") return moves;
        int gap = tiles.find('x'), taken = moves.size() + 1;
        for (auto [move, by] : {pair{'u', -3}, {'d', 3}, {'l', -1}, {'r', 1}}) {
            int cell = gap + by;
            if (cell < 0 || cell > 8 || (abs(by) == 1 && cell / 3 != gap / 3)) continue;
            string other = tiles;
            swap(other[gap], other[cell]);
            if (cost.count(other) && cost[other] <= taken) continue;
            cost[other] = taken;
            heap.push({taken + estimate(other), moves + move, other});
        }
    }
}

int main() {
    string start(9, ' ');
    for (char& tile : start) cin >> tile;
    cout << shortest(start) << "\n";
}
