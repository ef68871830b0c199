class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length, last = n * n;
        int[] moves = new int[last + 1];
        Arrays.fill(moves, -1);
        moves[1] = 0;
        Queue<Integer> queue = new ArrayDeque<>(List.of(1));
        while (!queue.isEmpty()) {
            int square = queue.poll();
            for (int landing = square + 1; landing <= Math.min(square + 6, last); landing++) {
                int level = (landing - 1) / n, along = (landing - 1) % n;
                int jump = board[n - 1 - level][level % 2 == 1 ? n - 1 - along : along];
                int end = jump == -1 ? landing : jump;
                if (moves[end] != -1) continue;
                moves[end] = moves[square] + 1;
                queue.add(end);
            }
        }
        return moves[last];
    }
}
