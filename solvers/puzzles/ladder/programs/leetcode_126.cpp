class Solution {
    map<string, vector<string>> parents;

    // Backwards from the end, where every way leads to the beginning.
    vector<vector<string>> laddersTo(const string& word, const string& beginWord) {
        if (word == beginWord) return {{word}};
        vector<vector<string>> ladders;
        for (const string& parent : parents[word])
            for (auto& way : laddersTo(parent, beginWord)) {
                way.push_back(word);
                ladders.push_back(way);
            }
        return ladders;
    }

public:
    vector<vector<string>> findLadders(string beginWord, string endWord, vector<string>& wordList) {
        set<string> unseen(wordList.begin(), wordList.end()), level{beginWord};
        while (!level.empty() && !level.count(endWord)) {
            // Only now, so that a word keeps every parent in the level above it.
            for (const string& word : level) unseen.erase(word);
            set<string> following;
            for (const string& word : level)
                for (size_t at = 0; at < word.size(); at++) {
                    string other = word;
                    for (other[at] = 'a'; other[at] <= 'z'; other[at]++)
                        if (unseen.count(other)) following.insert(other), parents[other].push_back(word);
                }
            level = following;
        }
        return laddersTo(endWord, beginWord);
    }
};
