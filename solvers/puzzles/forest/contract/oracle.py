from hypothesis import strategies as st

from tests.oracles import fewest_steps


@st.composite
def cases(draw):
    """Rows of heights, with ties."""
    rows, columns = draw(st.integers(1, 5)), draw(st.integers(1, 5))
    height = st.sampled_from([1, 1, 1, 1, 0, 0, 2, 3, 3, 4, 7, 12, 10**9])
    row = st.lists(height, min_size=columns, max_size=columns)
    return draw(st.lists(row, min_size=rows, max_size=rows))


def text(case):
    return f"forest = {case}"


def par(case):
    land = {(r, c): height for r, row in enumerate(case) for c, height in enumerate(row) if height}

    def neighbors(cell):
        r, c = cell
        around = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        return [other for other in around if other in land and cell in land]

    here, total = (0, 0), 0
    for _, tree in sorted((height, cell) for cell, height in land.items() if height > 1):
        steps = fewest_steps(here, neighbors, tree.__eq__)
        if steps is None:
            return None
        here, total = tree, total + steps
    return total
