class Solution {
public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        unordered_set<string> unseen(wordList.begin(), wordList.end());
        queue<pair<string, int>> waiting;
        for (waiting.push({beginWord, 1}); !waiting.empty(); waiting.pop()) {
            auto [word, length] = waiting.front();
            if (word == endWord) return length;
            for (size_t at = 0; at < word.size(); at++) {
                string other = word;
                for (other[at] = 'a'; other[at] <= 'z'; other[at]++)
                    if (unseen.erase(other)) waiting.push({other, length + 1});
            }
        }
        return 0;
    }
};
