#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> grid(n, vector<int>(m)), steps(n, vector<int>(m, -1));
    for (auto& line : grid)
        for (int& cell : line) cin >> cell;
    steps[0][0] = 0;
    queue<pair<int, int>> waiting;
    for (waiting.push({0, 0}); !waiting.empty(); waiting.pop()) {
        auto [row, column] = waiting.front();
        for (auto [r, c] : {pair{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}})
            if (0 <= r && r < n && 0 <= c && c < m && grid[r][c] == 0 && steps[r][c] == -1) {
                steps[r][c] = steps[row][column] + 1;
                waiting.push({r, c});
            }
    }
    cout << steps[n - 1][m - 1] << "\n";
}
