class Solution {
public:
    int numBusesToDestination(vector<vector<int>>& routes, int source, int target) {
        unordered_map<int, vector<int>> calling;
        for (int bus = 0; bus < (int)routes.size(); bus++)
            for (int stop : routes[bus]) calling[stop].push_back(bus);
        unordered_map<int, int> rides{{source, 0}};
        vector<bool> boarded(routes.size());
        queue<int> waiting({source});
        for (; !waiting.empty(); waiting.pop()) {
            int stop = waiting.front();
            for (int bus : calling[stop]) {
                if (boarded[bus]) continue;
                boarded[bus] = true;
                for (int other : routes[bus])
                    if (rides.emplace(other, rides[stop] + 1).second) waiting.push(other);
            }
        }
        return rides.count(target) ? rides[target] : -1;
    }
};
