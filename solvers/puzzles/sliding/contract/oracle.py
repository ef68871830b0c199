import json

from hypothesis import strategies as st

from tests.oracles import fewest_steps


def slides(tiles, width):
    gap = tiles.index(0)
    for cell, tile in enumerate(tiles):
        if abs(cell // width - gap // width) + abs(cell % width - gap % width) == 1:
            yield tuple({0: tile, tile: 0}.get(other, other) for other in tiles)


@st.composite
def shuffled(draw, height, width):
    """A short walk from any goal, as plain search cannot exhaust the larger boards."""
    before = start = goal = tuple(draw(st.permutations(range(height * width))))
    for _ in range(draw(st.integers(0, 9))):
        onward = [tiles for tiles in slides(start, width) if tiles != before]
        before, start = start, draw(st.sampled_from(onward))
    return width, start, goal


@st.composite
def cases(draw):
    height, width = draw(st.sampled_from([(2, 3), (3, 2), (2, 2), (2, 4), (4, 3), (4, 4), (3, 6)]))
    if height * width > 6:
        return draw(shuffled(height, width))
    orders = st.permutations(range(height * width)).map(tuple)
    return width, draw(orders), draw(orders)


def text(case):
    width, *boards = case
    start, goal = (
        [tiles[at : at + width] for at in range(0, len(tiles), width)] for tiles in boards
    )
    return f"board = {json.dumps(start)}\ngoal = {json.dumps(goal)}"


def par(case):
    width, start, goal = case
    return fewest_steps(start, lambda tiles: slides(tiles, width), goal.__eq__)
