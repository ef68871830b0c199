import json

from hypothesis import strategies as st

from tests.oracles import fewest_steps


@st.composite
def cases(draw):
    side = draw(st.integers(1, 6))
    square = st.integers(1, side * side)
    cell = draw(st.sampled_from([st.just(-1) | square, st.sampled_from([-1, 1, 1, 1, side])]))
    row = st.lists(cell, min_size=side, max_size=side)
    return draw(st.lists(row, min_size=side, max_size=side))


def text(case):
    return f"board = {json.dumps(case)}"


def par(case):
    track = [None]
    for level, row in enumerate(reversed(case)):
        track += row[::-1] if level % 2 else row

    def neighbors(square):
        for landing in range(square + 1, min(square + 7, len(track))):
            yield landing if track[landing] == -1 else track[landing]

    return fewest_steps(1, neighbors, lambda square: square == len(track) - 1)
