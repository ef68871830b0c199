#include <bits/stdc++.h>
using namespace std;

int main() {
    string ends[2];
    cin >> ends[0] >> ends[1];
    if (ends[0] == ends[1]) return cout << "0\n", 0;
    vector<array<string, 2>> rules;
    for (string left, right; cin >> left >> right;) rules.push_back({left, right});
    map<string, int> steps[2] = {{{ends[0], 0}}, {{ends[1], 0}}};
    vector<string> levels[2] = {{ends[0]}, {ends[1]}};
    for (int taken = 1; taken <= 10; taken++) {
        int side = levels[1].size() < levels[0].size();
        vector<string> following;
        // A whole level: with less, the first meeting need not be the shortest.
        for (const string& text : levels[side])
            for (auto& rule : rules)
                for (int at = -1; (at = text.find(rule[side], at + 1)) >= 0;) {
                    string other = string(text).replace(at, rule[side].size(), rule[1 - side]);
                    if (steps[1 - side].count(other)) return cout << taken << "\n", 0;
                    if (steps[side].emplace(other, taken).second) following.push_back(other);
                }
        levels[side] = following;
    }
    cout << "NO ANSWER!\n";
}
