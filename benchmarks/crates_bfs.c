// A plain breadth-first search over Sokoban's steps, which never pushes a crate onto a dead square.
// A state is the walker's cell and then the crates' cells in order, as 16-bit numbers.

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { UNSOLVABLE = -1, FULL = -2, MOST_CRATES = 64 };

static uint32_t hash(const uint16_t *state, int size) {
    uint64_t mixed = 0;
    for (int i = 0; i < size; i++) mixed = (mixed + state[i]) * 0x9E3779B97F4A7C15u;
    return mixed >> 32;
}

static uint32_t *slot_for(uint32_t *slots, size_t mask, const uint16_t *states, int size, size_t at) {
    const uint16_t *state = states + at * size;
    size_t slot = hash(state, size) & mask;
    while (slots[slot] && memcmp(states + (size_t)slots[slot] * size, state, 2 * size))
        slot = (slot + 1) & mask;
    return slots + slot;
}

// `board` is XSB in rows of `width`, walled all round. Returns the fewest steps.
int crates_bfs(const char *board, int cells, int width, int most_states) {
    const int ways[4] = {-width, width, -1, 1};
    char *is_target = calloc(cells, 1), *is_live = calloc(cells, 1), *has_crate = calloc(cells, 1);
    uint16_t start[1 + MOST_CRATES];
    int size = 1, steps = UNSOLVABLE;
    for (int cell = 0; cell < cells; cell++) {
        is_live[cell] = is_target[cell] = strchr(".*+", board[cell]) != NULL;
        if (strchr("@+", board[cell])) start[0] = cell;
        if (strchr("$*", board[cell])) start[size++] = cell;
    }
    for (int has_grown = 1; has_grown--;)
        for (int cell = width; cell < cells - width; cell++)
            for (int way = 0; way < 4; way++)
                if (!is_live[cell] && board[cell] != '#' && is_live[cell + ways[way]] &&
                    board[cell - ways[way]] != '#')
                    is_live[cell] = has_grown = 1;

    // The states are the queue too. State 0 is unused, so that 0 marks an empty slot.
    uint16_t *states = malloc(((size_t)most_states + 5) * size * 2);
    size_t mask = 1023, count = 2, level_end = 2;
    uint32_t *slots = calloc(mask + 1, 4);
    memcpy(states + size, start, 2 * size);
    *slot_for(slots, mask, states, size, 1) = 1;
    for (size_t at = 1, level = 0; at < count && steps == UNSOLVABLE; at++) {
        if (at == level_end) level++, level_end = count;
        const uint16_t *state = states + at * size;
        int home = 1;
        for (int i = 1; i < size; i++) has_crate[state[i]] = i, home += is_target[state[i]];
        for (int way = 0; way < 4; way++) {
            int cell = state[0] + ways[way], beyond = cell + ways[way], i = has_crate[cell];
            if (board[cell] == '#' || (i && (!is_live[beyond] || has_crate[beyond]))) continue;
            uint16_t *next = memcpy(states + count * size, state, 2 * size);
            next[0] = cell;
            if (i) {
                for (; i > 1 && next[i - 1] > beyond; i--) next[i] = next[i - 1];
                for (; i < size - 1 && next[i + 1] < beyond; i++) next[i] = next[i + 1];
                next[i] = beyond;
            }
            uint32_t *slot = slot_for(slots, mask, states, size, count);
            if (!*slot) *slot = count++;
        }
        for (int i = 1; i < size; i++) has_crate[state[i]] = 0;
        if (home == size) steps = level;
        else if (count > (size_t)most_states) steps = FULL;
        if (2 * count > mask) {
            free(slots);
            slots = calloc((mask = 2 * mask + 1) + 1, 4);
            for (size_t old = 1; old < count; old++) *slot_for(slots, mask, states, size, old) = old;
        }
    }
    free(is_target), free(is_live), free(has_crate), free(states), free(slots);
    return steps;
}
