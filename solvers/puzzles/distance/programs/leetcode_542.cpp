class Solution {
public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        int n = mat.size(), m = mat[0].size();
        vector<vector<int>> steps(n, vector<int>(m, -1));
        queue<pair<int, int>> waiting;
        for (int row = 0; row < n; row++)
            for (int column = 0; column < m; column++)
                if (mat[row][column] == 0) steps[row][column] = 0, waiting.push({row, column});
        for (; !waiting.empty(); waiting.pop()) {
            auto [row, column] = waiting.front();
            for (auto [r, c] : {pair{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}})
                if (0 <= r && r < n && 0 <= c && c < m && steps[r][c] == -1) {
                    steps[r][c] = steps[row][column] + 1;
                    waiting.push({r, c});
                }
        }
        return steps;
    }
};
