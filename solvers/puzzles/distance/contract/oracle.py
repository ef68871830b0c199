from hypothesis import strategies as st


@st.composite
def cases(draw):
    """A grid of digits, and the digit that marks a source."""
    rows, columns, source = (draw(st.integers(*span)) for span in ((1, 7), (1, 7), (0, 1)))
    marked = draw(st.sets(st.integers(0, rows * columns - 1), max_size=8))
    digit = {True: source, False: 1 - source}
    return [[digit[r * columns + c in marked] for c in range(columns)] for r in range(rows)], source


def text(case):
    return "mat = {}\nsource = {}".format(*case)


def table(case):
    """Each cell is measured against every source. None when there is no source."""
    grid, source = case
    sources = [(r, c) for r, row in enumerate(grid) for c, one in enumerate(row) if one == source]
    if not sources:
        return None
    return [
        [min(abs(r - y) + abs(c - x) for y, x in sources) for c in range(len(row))]
        for r, row in enumerate(grid)
    ]


def par(case):
    distances = table(case)
    return distances and max(map(max, distances))
