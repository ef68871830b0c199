class Solution {
public:
    int slidingPuzzle(vector<vector<int>>& board) {
        vector<vector<int>> beside{{1, 3}, {0, 2, 4}, {1, 5}, {0, 4}, {1, 3, 5}, {2, 4}};
        string start;
        for (auto& row : board)
            for (int tile : row) start += '0' + tile;
        unordered_map<string, int> moves{{start, 0}};
        for (queue<string> waiting({start}); !waiting.empty(); waiting.pop()) {
            const string& tiles = waiting.front();
            int made = moves[tiles], gap = tiles.find('0');
            if (tiles == "123450") return made;
            for (int cell : beside[gap]) {
                string other = tiles;
                swap(other[gap], other[cell]);
                if (moves.emplace(other, made + 1).second) waiting.push(other);
            }
        }
        return -1;
    }
};
