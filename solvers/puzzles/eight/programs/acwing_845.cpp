#include <bits/stdc++.h>
using namespace std;

int fewestMoves(const string& start) {
    unordered_map<string, int> moves{{start, 0}};
    for (queue<string> waiting({start}); !waiting.empty(); waiting.pop()) {
        const string& tiles = waiting.front();
        int made = moves[tiles], gap = tiles.find('x'), row = gap / 3, column = gap % 3;
        if (tiles == "12345678x") return made;
        for (auto [r, c] : {pair{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
            if (r < 0 || r > 2 || c < 0 || c > 2) continue;
            string other = tiles;
            swap(other[gap], other[3 * r + c]);
            if (moves.emplace(other, made + 1).second) waiting.push(other);
        }
    }
    return -1;
}

int main() {
    string start(9, ' ');
    for (char& tile : start) cin >> tile;
    cout << fewestMoves(start) << "\n";
}
