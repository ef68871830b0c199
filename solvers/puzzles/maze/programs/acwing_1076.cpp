#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    // A cell is its row times n, plus its column.
    vector<int> grid(n * n), onward(n * n, -1);
    for (int& cell : grid) cin >> cell;
    // From the goal backwards, so that following the links gives the path in order.
    int goal = n * n - 1;
    onward[goal] = goal;
    for (queue<int> waiting({goal}); !waiting.empty(); waiting.pop()) {
        int row = waiting.front() / n, column = waiting.front() % n;
        for (auto [r, c] : {pair{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}})
            if (0 <= r && r < n && 0 <= c && c < n && !grid[r * n + c] && onward[r * n + c] == -1) {
                onward[r * n + c] = waiting.front();
                waiting.push(r * n + c);
            }
    }
    for (int cell = 0; cell != goal; cell = onward[cell]) cout << cell / n << " " << cell % n << "\n";
    cout << n - 1 << " " << n - 1 << "\n";
}
