// Plain breadth-first search for sliding blocks and car parks of up to 64 cells.
// The board is a bit a cell, pieces of one shape are interchangeable, positions are found again
// through an open hash table of 64-bit keys, and all memory is set aside beforehand.
#include <stdint.h>
#include <string.h>

enum { MOST_PIECES = 20, BUCKET_BITS = 17, MOST_NODES = 1 << (BUCKET_BITS - 1) };

typedef struct {
  uint64_t key, taken;
  int32_t parent;
  uint8_t spots[MOST_PIECES];
} Node;

static Node nodes[MOST_NODES];
static uint64_t buckets[1 << BUCKET_BITS];

static int is_new(uint64_t key) {
  uint64_t at = key * 0x9E3779B97F4A7C15u >> (64 - BUCKET_BITS);
  for (; buckets[at]; at = (at + 1) & ((1 << BUCKET_BITS) - 1))
    if (buckets[at] == key) return 0;
  buckets[at] = key;
  return 1;
}

// A spot is row * 8 + column. `bodies` are the pieces' cells at spot 0, `allowed` the spots that
// each may take, and `sorts` is equal for interchangeable pieces. The first piece must reach `goal`.
// Writes each move's two spots to `moves`, last first. Returns their number, -1 for no solution,
// or -2 if there is no room.
int pieces_bfs(int count, const uint64_t *bodies, const uint64_t *allowed, const uint8_t *sorts,
               const uint8_t *start, uint64_t walls, int goal, uint8_t *moves) {
  static uint64_t codes[MOST_PIECES][64];
  static uint8_t beside[MOST_PIECES][64][4], ways[MOST_PIECES][64];
  uint64_t random = 1;
  if (count > MOST_PIECES) return -2;
  nodes[0] = (Node){.key = 1, .taken = walls, .parent = -1};
  for (int piece = 0; piece < count; piece++) {
    for (uint64_t left = allowed[piece]; left; left &= left - 1) {
      int spot = __builtin_ctzll(left);
      int others[4] = {spot - 8, spot % 8 ? spot - 1 : -1, spot % 8 < 7 ? spot + 1 : -1, spot + 8};
      random = random * 6364136223846793005u + 1442695040888963407u;
      codes[piece][spot] = sorts[piece] == piece ? random ^ random >> 29 : codes[sorts[piece]][spot];
      ways[piece][spot] = 0;
      for (int way = 0; way < 4; way++)
        if (others[way] >= 0 && others[way] < 64 && allowed[piece] >> others[way] & 1)
          beside[piece][spot][ways[piece][spot]++] = others[way];
    }
    nodes[0].spots[piece] = start[piece];
    nodes[0].key ^= codes[piece][start[piece]];
    nodes[0].taken |= bodies[piece] << start[piece];
  }
  if (start[0] == goal) return 0;
  memset(buckets, 0, sizeof buckets);
  is_new(nodes[0].key);

  for (int head = 0, size = 1; head < size; head++) {
    const Node node = nodes[head];
    for (int piece = 0; piece < count; piece++) {
      int from = node.spots[piece], stack[64], depth = 0;
      uint64_t others = node.taken ^ bodies[piece] << from, seen = 1ull << from;
      for (stack[depth++] = from; depth;) {
        int spot = stack[--depth];
        for (int way = 0; way < ways[piece][spot]; way++) {
          int to = beside[piece][spot][way];
          if (bodies[piece] << to & others || seen >> to & 1) continue;
          seen |= 1ull << to;
          stack[depth++] = to;
          uint64_t key = node.key ^ codes[piece][from] ^ codes[piece][to];
          if (!is_new(key)) continue;
          if (size == MOST_NODES) return -2;
          Node *child = &nodes[size++];
          *child = node;
          child->key = key, child->taken = others | bodies[piece] << to;
          child->parent = head, child->spots[piece] = to;
          if (piece || to != goal) continue;
          int length = 0;
          for (; child->parent >= 0; child = &nodes[child->parent], length++) {
            int moved = 0;
            while (child->spots[moved] == nodes[child->parent].spots[moved]) moved++;
            moves[2 * length] = nodes[child->parent].spots[moved];
            moves[2 * length + 1] = child->spots[moved];
          }
          return length;
        }
      }
    }
  }
  return -1;
}
