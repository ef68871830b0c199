/* The maze suite's peer: breadth-first searches on one thread that never branch on a wall.
 *
 * There are two, as neither is always the quicker. Both write a shortest way's steps (up, down,
 * left, right: 0 to 3) at the end of `steps`, which has room for one a cell, and return their
 * number. In both, a cell's four loads come before its stores, so that none waits for another.
 */

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { OPEN = 1, NO_WAY = -1, NO_MEMORY = -2 };

/* The step that reached a cell is kept in its mark, above OPEN. Best in corridors. */
static int with_one_array(uint8_t *restrict marks, uint32_t *restrict queue, long width,
                          long source, long target, uint8_t *restrict last)
{
    const long offsets[4] = {-width, width, -1, 1};
    long head = 0, tail = 1;
    queue[0] = source;
    while (head < tail && queue[head] != target) {
        const long cell = queue[head++];
        uint8_t near[4];
        for (int step = 0; step < 4; step++)
            near[step] = marks[cell + offsets[step]];
        for (int step = 0; step < 4; step++) {
            const long fresh = near[step] & OPEN;
            marks[cell + offsets[step]] = near[step] + fresh * (2 * step + 1);
            queue[tail] = cell + offsets[step];
            tail += fresh;
        }
    }
    if (head == tail)
        return NO_WAY;
    int length = 0;
    for (long cell = target; cell != source; length++) {
        *--last = marks[cell] / 2 - 1;
        cell -= offsets[*last];
    }
    return length;
}

/* The step rides in the queue, and is kept in an array of its own. Best on open ground. */
static int with_two_arrays(uint8_t *restrict marks, uint8_t *restrict entered,
                           uint32_t *restrict queue, long width, long source, long target,
                           uint8_t *restrict last)
{
    const long offsets[4] = {-width, width, -1, 1};
    long head = 0, tail = 1;
    queue[0] = source << 2;
    while (head < tail && queue[head] >> 2 != target) {
        const uint32_t entry = queue[head++];
        const long cell = entry >> 2;
        entered[cell] = entry;
        uint8_t near[4];
        for (int step = 0; step < 4; step++)
            near[step] = marks[cell + offsets[step]];
        for (int step = 0; step < 4; step++) {
            marks[cell + offsets[step]] = 0;
            queue[tail] = (entry & ~3u) + (uint32_t)(offsets[step] * 4 + step);
            tail += near[step];
        }
    }
    if (head == tail)
        return NO_WAY;
    int length = 0;
    entered[target] = queue[head];
    for (long cell = target; cell != source; length++) {
        *--last = entered[cell] & 3;
        cell -= offsets[*last];
    }
    return length;
}

int maze_bfs(const uint8_t *restrict walls, int rows, int columns, int start, int goal,
             uint8_t *restrict steps, int arrays)
{
    if (walls[start] || walls[goal])
        return NO_WAY;
    /* A border of walls saves every test for the edge. */
    const long width = columns + 1, size = (rows + 2) * width;
    uint32_t *queue = malloc(size * (sizeof *queue + arrays));
    if (!queue)
        return NO_MEMORY;
    uint8_t *marks = (uint8_t *)(queue + size);
    memset(marks, 0, width);
    memset(marks + size - width, 0, width);
    for (long row = 0; row < rows; row++) {
        for (long column = 0; column < columns; column++)
            marks[(row + 1) * width + column] = walls[row * columns + column] ^ OPEN;
        marks[(row + 1) * width + columns] = 0;
    }
    const long source = (start / columns + 1) * width + start % columns;
    const long target = (goal / columns + 1) * width + goal % columns;
    uint8_t *last = steps + (long)rows * columns;
    marks[source] = 0;
    const int length =
        arrays == 1 ? with_one_array(marks, queue, width, source, target, last)
                    : with_two_arrays(marks, marks + size, queue, width, source, target, last);
    free(queue);
    return length;
}
