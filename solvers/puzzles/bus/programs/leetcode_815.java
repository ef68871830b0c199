class Solution {
    public int numBusesToDestination(int[][] routes, int source, int target) {
        Map<Integer, List<Integer>> calling = new HashMap<>();
        for (int bus = 0; bus < routes.length; bus++)
            for (int stop : routes[bus]) calling.computeIfAbsent(stop, s -> new ArrayList<>()).add(bus);
        Map<Integer, Integer> rides = new HashMap<>(Map.of(source, 0));
        boolean[] boarded = new boolean[routes.length];
        Queue<Integer> queue = new ArrayDeque<>(List.of(source));
        while (!queue.isEmpty()) {
            int stop = queue.poll();
            for (int bus : calling.getOrDefault(stop, List.of())) {
                if (boarded[bus]) continue;
                boarded[bus] = true;
                for (int other : routes[bus])
                    if (rides.putIfAbsent(other, rides.get(stop) + 1) == null) queue.add(other);
            }
        }
        return rides.getOrDefault(target, -1);
    }
}
