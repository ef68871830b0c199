#include <bits/stdc++.h>
using namespace std;

int main() {
    int m, n;  // the columns come first
    cin >> m >> n;
    vector<string> field(n);
    queue<array<int, 3>> waiting;
    for (int row = 0; row < n; row++) {
        cin >> field[row];
        if (int column = field[row].find('K'); column >= 0) waiting.push({row, column, 0});
    }
    for (; !waiting.empty(); waiting.pop()) {
        auto [row, column, jumps] = waiting.front();
        for (int r = row - 2; r <= row + 2; r++)
            for (int c = column - 2; c <= column + 2; c++) {
                if (abs((r - row) * (c - column)) != 2 || !(0 <= r && r < n && 0 <= c && c < m)) continue;
                if (field[r][c] == 'H') return cout << jumps + 1 << "\n", 0;
                if (field[r][c] != '.') continue;
                field[r][c] = '*';
                waiting.push({r, c, jumps + 1});
            }
    }
}
