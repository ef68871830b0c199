import json

from hypothesis import strategies as st


@st.composite
def cases(draw):
    """Rows of 0 and 1, and whether water crosses corners."""
    row = st.text("01", min_size=(columns := draw(st.integers(1, 7))), max_size=columns)
    return draw(st.lists(row, min_size=1, max_size=7)), draw(st.booleans())


def text(case):
    rows, diagonal = case
    return f"grid = {json.dumps([list(row) for row in rows])}\ndiagonal = {diagonal}"


def regions(case):
    """Sets of cells, found by merging groups that touch rather than by filling."""
    rows, diagonal = case
    groups = []
    for r, row in enumerate(rows):
        for c in (c for c, digit in enumerate(row) if digit == "1"):
            earlier = {(r - 1, c), (r, c - 1), *([(r - 1, c - 1), (r - 1, c + 1)] * diagonal)}
            joined = {(r, c)}.union(*(group for group in groups if group & earlier))
            groups = [*(group for group in groups if not group & earlier), joined]
    return sorted(groups, key=min)


def par(case):
    return len(regions(case))
