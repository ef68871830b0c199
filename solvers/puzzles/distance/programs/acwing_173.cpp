#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> steps(n, vector<int>(m, -1));
    queue<pair<int, int>> waiting;
    for (int row = 0; row < n; row++) {
        string line;
        cin >> line;
        for (int column = 0; column < m; column++)
            if (line[column] == '1') steps[row][column] = 0, waiting.push({row, column});
    }
    for (; !waiting.empty(); waiting.pop()) {
        auto [row, column] = waiting.front();
        for (auto [r, c] : {pair{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}})
            if (0 <= r && r < n && 0 <= c && c < m && steps[r][c] == -1) {
                steps[r][c] = steps[row][column] + 1;
                waiting.push({r, c});
            }
    }
    for (auto& line : steps)
        for (int column = 0; column < m; column++) cout << line[column] << " \n"[column == m - 1];
}
