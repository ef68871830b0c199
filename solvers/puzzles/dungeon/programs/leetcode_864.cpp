class Solution {
public:
    int shortestPathAllKeys(vector<string>& grid) {
        int n = grid.size(), m = grid[0].size(), everyKey = 0;
        queue<array<int, 4>> waiting;
        for (int row = 0; row < n; row++)
            for (int column = 0; column < m; column++) {
                if (islower(grid[row][column])) everyKey |= 1 << (grid[row][column] - 'a');
                if (grid[row][column] == '@') waiting.push({row, column, 0, 0});
            }
        // A cell is worth another visit with other keys, so the keys are part of the state.
        vector<bitset<64>> seen(n * m);
        for (; !waiting.empty(); waiting.pop()) {
            auto [row, column, keys, steps] = waiting.front();
            if (keys == everyKey) return steps;
            for (auto [r, c] : {pair{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
                if (!(0 <= r && r < n && 0 <= c && c < m) || grid[r][c] == '#') continue;
                if (isupper(grid[r][c]) && !(keys >> (grid[r][c] - 'A') & 1)) continue;
                int held = islower(grid[r][c]) ? keys | 1 << (grid[r][c] - 'a') : keys;
                if (seen[r * m + c][held]) continue;
                seen[r * m + c][held] = true;
                waiting.push({r, c, held, steps + 1});
            }
        }
        return -1;
    }
};
