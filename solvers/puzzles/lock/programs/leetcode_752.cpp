class Solution {
public:
    int openLock(vector<string>& deadends, string target) {
        unordered_set<string> barred(deadends.begin(), deadends.end());
        if (!barred.insert("0000").second) return -1;
        queue<pair<string, int>> waiting;
        for (waiting.push({"0000", 0}); !waiting.empty(); waiting.pop()) {
            auto [code, turns] = waiting.front();
            if (code == target) return turns;
            for (int wheel = 0; wheel < 4; wheel++)
                for (int by : {1, 9}) {
                    string other = code;
                    other[wheel] = '0' + (code[wheel] - '0' + by) % 10;
                    if (barred.insert(other).second) waiting.push({other, turns + 1});
                }
        }
        return -1;
    }
};
