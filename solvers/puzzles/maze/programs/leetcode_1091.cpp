class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        int n = grid.size();
        if (grid[0][0] == 1) return -1;
        vector<vector<int>> cells(n, vector<int>(n, -1));
        cells[0][0] = 1;
        queue<pair<int, int>> waiting;
        for (waiting.push({0, 0}); !waiting.empty(); waiting.pop()) {
            auto [row, column] = waiting.front();
            for (int r = max(row - 1, 0); r <= min(row + 1, n - 1); r++)
                for (int c = max(column - 1, 0); c <= min(column + 1, n - 1); c++)
                    if (grid[r][c] == 0 && cells[r][c] == -1) {
                        cells[r][c] = cells[row][column] + 1;
                        waiting.push({r, c});
                    }
        }
        return cells[n - 1][n - 1];
    }
};
