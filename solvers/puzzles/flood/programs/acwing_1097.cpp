#include <bits/stdc++.h>
using namespace std;

int n, m;
vector<string> field;

// With a stack of its own, since recursion would go too deep in a large pond.
void drain(pair<int, int> first) {
    vector<pair<int, int>> stack{first};
    while (!stack.empty()) {
        auto [row, column] = stack.back();
        stack.pop_back();
        for (int r = row - 1; r <= row + 1; r++)
            for (int c = column - 1; c <= column + 1; c++)
                if (0 <= r && r < n && 0 <= c && c < m && field[r][c] == 'W') {
                    field[r][c] = '.';
                    stack.push_back({r, c});
                }
    }
}

int main() {
    cin >> n >> m;
    field.resize(n);
    for (string& line : field) cin >> line;
    int ponds = 0;
    for (int row = 0; row < n; row++)
        for (int column = 0; column < m; column++)
            if (field[row][column] == 'W') drain({row, column}), ponds++;
    cout << ponds << "\n";
}
