class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), last = n * n;
        vector<int> moves(last + 1, -1);
        moves[1] = 0;
        for (queue<int> waiting({1}); !waiting.empty(); waiting.pop()) {
            int square = waiting.front();
            for (int landing = square + 1; landing <= min(square + 6, last); landing++) {
                int level = (landing - 1) / n, along = (landing - 1) % n;
                int jump = board[n - 1 - level][level % 2 ? n - 1 - along : along];
                int end = jump == -1 ? landing : jump;
                if (moves[end] != -1) continue;
                moves[end] = moves[square] + 1;
                waiting.push(end);
            }
        }
        return moves[last];
    }
};
