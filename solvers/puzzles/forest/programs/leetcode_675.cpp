class Solution {
    // A cell is its row times the width, plus its column.
    int distance(vector<vector<int>>& forest, int start, int tree) {
        int n = forest.size(), m = forest[0].size();
        vector<int> steps(n * m, -1);
        steps[start] = 0;
        for (queue<int> waiting({start}); !waiting.empty() && steps[tree] == -1; waiting.pop()) {
            int row = waiting.front() / m, column = waiting.front() % m;
            for (auto [r, c] : {pair{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}})
                if (0 <= r && r < n && 0 <= c && c < m && forest[r][c] && steps[r * m + c] == -1) {
                    steps[r * m + c] = steps[waiting.front()] + 1;
                    waiting.push(r * m + c);
                }
        }
        return steps[tree];
    }

public:
    int cutOffTree(vector<vector<int>>& forest) {
        int n = forest.size(), m = forest[0].size(), total = 0, here = 0;
        map<int, int> trees;
        for (int cell = 0; cell < n * m; cell++)
            if (forest[cell / m][cell % m] > 1) trees[forest[cell / m][cell % m]] = cell;
        for (auto [height, tree] : trees) {
            int leg = distance(forest, here, tree);
            if (leg == -1) return -1;
            total += leg, here = tree;
        }
        return total;
    }
};
