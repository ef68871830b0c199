#include <bits/stdc++.h>
using namespace std;

int fewestTurns(const vector<string>& board) {
    int n = board.size(), m = board[0].size();
    vector<vector<int>> turns(n + 1, vector<int>(m + 1, INT_MAX));
    turns[0][0] = 0;
    deque<pair<int, int>> waiting{{0, 0}};
    while (!waiting.empty()) {
        auto [row, column] = waiting.front();
        waiting.pop_front();
        for (int down : {-1, 1})
            for (int right : {-1, 1}) {
                int r = row + down, c = column + right;
                if (r < 0 || r > n || c < 0 || c > m) continue;
                int cost = board[min(row, r)][min(column, c)] != (down == right ? '\\' : '/');
                if (turns[row][column] + cost >= turns[r][c]) continue;
                turns[r][c] = turns[row][column] + cost;
                if (cost) waiting.push_back({r, c});
                else waiting.push_front({r, c});
            }
    }
    return turns[n][m];
}

int main() {
    int boards, rows, columns;
    for (cin >> boards; boards--;) {
        cin >> rows >> columns;
        vector<string> board(rows);
        for (string& line : board) cin >> line;
        if ((rows + columns) % 2) cout << "NO SOLUTION\n";
        else cout << fewestTurns(board) << "\n";
    }
}
