from collections import defaultdict, deque


class Solution:
    def numBusesToDestination(self, routes: list[list[int]], source: int, target: int) -> int:
        calling = defaultdict(list)
        for bus, route in enumerate(routes):
            for stop in route:
                calling[stop].append(bus)
        rides = {source: 0}
        boarded = set()
        queue = deque([source])
        while queue:
            stop = queue.popleft()
            for bus in calling[stop]:
                if bus in boarded:
                    continue
                boarded.add(bus)
                for other in routes[bus]:
                    if other not in rides:
                        rides[other] = rides[stop] + 1
                        queue.append(other)
        return rides.get(target, -1)
