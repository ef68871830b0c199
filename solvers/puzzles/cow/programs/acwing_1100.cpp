#include <bits/stdc++.h>
using namespace std;

int main() {
    int farmer, cow;
    cin >> farmer >> cow;
    // A shortest way may pass the cow, but never by more than one.
    int last = max(farmer, cow + 1);
    vector<int> moves(last + 1, -1);
    moves[farmer] = 0;
    for (queue<int> waiting({farmer}); moves[cow] == -1; waiting.pop()) {
        int at = waiting.front();
        for (int other : {at - 1, at + 1, 2 * at})
            if (0 <= other && other <= last && moves[other] == -1) {
                moves[other] = moves[at] + 1;
                waiting.push(other);
            }
    }
    cout << moves[cow] << "\n";
}
