from hypothesis import strategies as st

from tests.oracles import fewest_steps


@st.composite
def cases(draw):
    """Rows of heights, with ties, and whether the trees may fall in any order."""
    rows, columns = draw(st.integers(1, 5)), draw(st.integers(1, 5))
    height = st.sampled_from([1, 1, 1, 1, 0, 0, 2, 3, 3, 4, 7, 12, 10**9])
    row = st.lists(height, min_size=columns, max_size=columns)
    heights = draw(st.lists(row, min_size=rows, max_size=rows))
    return heights, sum(one > 1 for row in heights for one in row) <= 7 and draw(st.booleans())


def text(case):
    return f"forest = {case[0]}" + "\norder = any" * case[1]


def essence(forest):
    """In any order, heights make no difference."""
    return (
        forest.heights.clip(0, 2) if forest.in_any_order else forest.heights
    ).tolist(), forest.in_any_order


def par(case):
    rows, in_any_order = case
    land = {(r, c): height for r, row in enumerate(rows) for c, height in enumerate(row) if height}

    def neighbors(cell):
        r, c = cell
        around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        return [other for other in around if other in land and cell in land]

    if in_any_order:
        start = (0, 0), frozenset(cell for cell in land if land[cell] > 1) - {(0, 0)}
        return fewest_steps(
            start,
            lambda state: [(cell, state[1] - {cell}) for cell in neighbors(state[0])],
            lambda state: not state[1],
        )
    here, total = (0, 0), 0
    for _, tree in sorted((height, cell) for cell, height in land.items() if height > 1):
        steps = fewest_steps(here, neighbors, tree.__eq__)
        if steps is None:
            return None
        here, total = tree, total + steps
    return total
