class Solution {
    void sink(vector<vector<char>>& grid, pair<int, int> first) {
        int n = grid.size(), m = grid[0].size();
        vector<pair<int, int>> stack{first};
        while (!stack.empty()) {
            auto [row, column] = stack.back();
            stack.pop_back();
            for (auto [r, c] : {pair{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}})
                if (0 <= r && r < n && 0 <= c && c < m && grid[r][c] == '1') {
                    grid[r][c] = '0';
                    stack.push_back({r, c});
                }
        }
    }

public:
    int numIslands(vector<vector<char>>& grid) {
        int islands = 0;
        for (int row = 0; row < (int)grid.size(); row++)
            for (int column = 0; column < (int)grid[0].size(); column++)
                if (grid[row][column] == '1') sink(grid, {row, column}), islands++;
        return islands;
    }
};
