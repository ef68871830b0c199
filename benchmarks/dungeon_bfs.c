/* A plain breadth-first search over squares and sets of keys, as a peer for the dungeon's. */

#include <stdlib.h>
#include <string.h>

/* `marks` is the rows inside a border of walls. Returns par, -1 for no way, -2 for no memory. */
int dungeon_bfs(const char *marks, int size, int width) {
    const int steps[4] = {-width, width, -1, 1};
    const char *arrows = "^v<>";
    int ends[10] = {0}, start = 0, every_key = 0, has_goal = 0;
    for (int place = 0; place < size; place++) {
        char mark = marks[place];
        if (mark == 'S') start = place;
        if (mark == 'G') has_goal = 1;
        if (mark >= 'a' && mark <= 'f') every_key |= 1 << (mark - 'a');
        if (mark >= '1' && mark <= '9') ends[mark - '0'] += place; /* less one end is the other */
    }
    unsigned char *seen = calloc(64, size);
    int *queue = malloc(64 * sizeof(int) * size);
    int par = seen && queue ? -1 : -2, head = 0, tail = 0;
    if (par == -1) {
        queue[tail++] = start << 6;
        seen[start] = 1;
    }
    for (int depth = 0; head < tail && par == -1; depth++) {
        for (int level_end = tail; head < level_end; head++) {
            int place = queue[head] >> 6, keys = queue[head] & 63;
            if (has_goal ? marks[place] == 'G' : keys == every_key) {
                par = depth;
                break;
            }
            for (int move = 0; move < 4; move++) {
                int to = place + steps[move], held = keys;
                while (marks[to] == '~') to += steps[move];
                char mark = marks[to];
                if (mark != '.') {
                    int is_shut = mark >= 'A' && mark <= 'F' && !(keys >> (mark - 'A') & 1);
                    if (mark == '#' || is_shut || (mark != arrows[move] && memchr(arrows, mark, 4)))
                        to -= steps[move];
                    else if (mark >= 'a' && mark <= 'f')
                        held |= 1 << (mark - 'a');
                    else if (mark >= '1' && mark <= '9')
                        to = ends[mark - '0'] - to;
                }
                if (!seen[held * size + to]) {
                    seen[held * size + to] = 1;
                    queue[tail++] = to << 6 | held;
                }
            }
        }
    }
    free(seen);
    free(queue);
    return par;
}
