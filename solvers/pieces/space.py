"""A position as one integer, a node, which a move changes by two exclusive-ors.

From its low end, in machine words, a node holds:
- the key, which is the same for positions that differ only by swapping pieces of one shape;
- the twin: the key of the mirror image if that is as far from the goal, and else the key again;
- a field for each piece, with its spot;
- the cells that are taken.

Pieces in lanes never swap, so their fields are the key and they have no twin. The cells that they
take come twice, by rows and by columns, so that any lane is a run of bits.
"""

from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from solvers.pieces.tracks import Shape, State, Track, bits

WORD = 64
LANE_FIELD, FREE_FIELD = 4, 6

# A search keeps each node as a row: its words, a bit for each piece that is awake, and its links.
EXTRA_WORDS = 2
# The links: the move's two cells, the parent, and the node before it in its chain, plus one.
PARENT_SHIFT, CHAIN_SHIFT, MOST_NODES = 16, 40, 2**23 - 1


class Words(NamedTuple):
    """Where each part of a node begins."""

    twin: int
    fields: int
    taken: int
    transposed: int
    end: int


class Seat:
    """What one piece adds to a node at each spot, and the tables that searches need of it."""

    def __init__(
        self, track: Track, index: int, words: Words, key_bit: int, is_alone: bool, mirrors: bool
    ) -> None:
        in_lane = track.lane is not None
        width = LANE_FIELD if in_lane else FREE_FIELD
        word, shift = divmod(index, WORD // width)
        self.track, self.shift = track, (words.fields + word) * WORD + shift * width
        self.field = (1 << width) - 1 << self.shift
        self.spots: Sequence[int] = track.spots if in_lane else range(WORD)  # by field
        ranks = {spot: rank for rank, spot in enumerate(track.spots)}
        codes = {spot: (rank if is_alone else 1 << rank) << key_bit for spot, rank in ranks.items()}
        self.marks = {}
        for spot, rank in ranks.items():
            mark = track.body << spot << words.taken * WORD
            mark |= (rank if in_lane else spot) << self.shift
            if in_lane:
                mark |= transposed(track.body << spot, track.stride) << words.transposed * WORD
            else:
                twin = codes[track.mirrored(spot) if mirrors else spot]
                mark |= codes[spot] | twin << words.twin * WORD
            self.marks[spot] = mark
        table = (self.marks.get(spot, 0).to_bytes(8 * words.end, "little") for spot in self.spots)
        self.table = b"".join(table).ljust(8 * words.end << width, b"\0")
        # Its ground is a run of a node's bits, its lane or else the whole tray, and `floor` is the
        # cells in that. Its first cell in the tray is `first` plus its field times `pitch`.
        if track.lane is None:
            self.ground, self.first, self.pitch = words.taken * WORD, track.offsets[0], 1
            self.floor = sum((1 << track.columns) - 1 << 8 * row for row in range(track.rows))
            self.body, self.allowed = track.body, track.allowed
            own = [self.body, self.allowed, *_faces(track.shape)]
        else:
            board = words.transposed if track.is_upright else words.taken
            self.ground, self.first = board * WORD + track.lane * track.stride, track.spots[0]
            self.pitch = track.stride if track.is_upright else 1
            self.floor = (1 << (track.rows if track.is_upright else track.columns)) - 1
            self.body, self.allowed = (1 << len(track.shape)) - 1, (1 << len(track.spots)) - 1
            own = [self.pitch, *divmod(self.ground, WORD), len(track.shape), self.floor + 1]
            own.append(track.lane)
        self.facts = array("Q", [*divmod(self.shift, WORD), self.first, *own]).tobytes()

    def spot_in(self, node: int) -> int:
        return self.spots[(node & self.field) >> self.shift]


_seat_for = lru_cache(1024)(Seat)


class Space:
    """All the positions of some pieces among some walls. The hero is the first piece."""

    def __init__(self, tracks: Sequence[Track], walls: int, goal: int) -> None:
        self.tracks, self.walls, self.goal = tuple(tracks), walls, goal
        hero = tracks[0]
        self.stride, self.in_lanes = hero.stride, hero.lane is not None
        self.mirrors = not self.in_lanes and self._is_symmetric()
        if self.in_lanes:
            keys = _words_for(len(tracks) * LANE_FIELD)
            board = _words_for(max(hero.rows, hero.columns) * self.stride)
            words = Words(0, 0, keys, keys + board, keys + 2 * board)
            shares = [(0, True)] * len(tracks)
        else:
            shares, key_bits = _key_shares(tracks)
            keys = _words_for(key_bits)
            taken = 2 * keys - len(tracks) // -(WORD // FREE_FIELD)
            words = Words(keys, 2 * keys, taken, taken + 1, taken + 1)
        self.words, self.keys, self.key = words, keys, (1 << keys * WORD) - 1
        self.seats = [
            _seat_for(track, index, words, *shares[index], self.mirrors)
            for index, track in enumerate(tracks)
        ]
        self._empty = walls << words.taken * WORD
        if self.in_lanes:
            self._empty |= transposed(walls, self.stride) << words.transposed * WORD
        self.hero_field = self.seats[0].field
        self.hero_home = self.seats[0].marks[goal] & self.hero_field

    def is_like(self, other: "Space") -> bool:
        return (self.tracks, self.walls, self.goal) == (other.tracks, other.walls, other.goal)

    def node_of(self, state: State) -> int:
        node = self._empty
        for seat, spot in zip(self.seats, state, strict=True):
            node ^= seat.marks[spot]
        return node

    def state_of(self, node: int) -> State:
        return tuple(seat.spot_in(node) for seat in self.seats)

    def twin_of(self, node: int) -> int:
        return node >> self.words.twin * WORD & self.key

    def move_between(self, node: int, other: int) -> str:
        seat = next(seat for seat in self.seats if (node ^ other) & seat.field)
        return move_of(seat.track, seat.spot_in(node), seat.spot_in(other))

    def _is_symmetric(self) -> bool:
        hero = self.tracks[0]
        flipped = (wall + hero.columns - 1 - 2 * (wall % self.stride) for wall in bits(self.walls))
        return (
            hero.mirrored(self.goal) == self.goal
            and all(track.is_symmetric for track in self.tracks)
            and all(self.walls >> wall & 1 for wall in flipped)
        )


def move_of(track: Track, spot: int, end: int) -> str:
    names, first = cell_names(track.stride), track.offsets[0]
    return f"{names[spot + first]}:{names[end + first]}"


@cache
def cell_names(stride: int) -> list[str]:
    return [f"{row},{column}" for row in range(stride) for column in range(stride)]


def transposed(cells: int, stride: int) -> int:
    return sum(1 << cell % stride * stride + cell // stride for cell in bits(cells))


def _faces(shape: Shape) -> list[int]:
    """The cells that lead the way up, down, left and right."""
    return [
        sum(1 << r * 8 + c for r, c in shape if (r + down, c + right) not in shape)
        for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1))
    ]


def _key_shares(tracks: Sequence[Track]) -> tuple[list[tuple[int, bool]], int]:
    """Each piece's first bit in the key, and whether it is the only one of its shape.

    Such a piece has the number of its spot there. Pieces of one shape share a bit for each spot.
    """
    shapes = [(), *(track.shape for track in tracks[1:])]  # the hero swaps with none
    shares: dict[Shape, tuple[int, bool]] = {}
    used = 0
    for shape, track in zip(shapes, tracks, strict=True):
        if shape not in shares:
            shares[shape] = used, (is_alone := shapes.count(shape) == 1)
            used += len(track.spots).bit_length() if is_alone else len(track.spots)
    return [shares[shape] for shape in shapes], used


def _words_for(bit_count: int) -> int:
    return -(bit_count // -WORD)
