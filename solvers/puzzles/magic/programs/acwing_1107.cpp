#include <bits/stdc++.h>
using namespace std;

// For A, B and C: the place from which each place gets its square.
const string FROM[] = {"76543210", "30125674", "06134257"};

int main() {
    string target(8, ' ');
    for (char& square : target) cin >> square;
    unordered_map<string, string> ways{{"12345678", ""}};
    queue<string> waiting;
    for (waiting.push("12345678"); !ways.count(target); waiting.pop()) {
        const string& board = waiting.front();
        // In this order, the first way to a board is the alphabetically first.
        for (int move = 0; move < 3; move++) {
            string other;
            for (char place : FROM[move]) other += board[place - '0'];
            if (ways.emplace(other, ways[board] + "ABC"[move]).second) waiting.push(other);
        }
    }
    cout << ways[target].size() << "\n";
    if (!ways[target].empty()) cout << ways[target] << "\n";
}
