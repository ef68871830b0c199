from hypothesis import strategies as st


@st.composite
def cases(draw):
    rows, columns = draw(st.integers(1, 6)), draw(st.integers(1, 6))
    columns += (rows + columns) % 2 if draw(st.integers(0, 4)) else 0
    row = st.text("/\\", min_size=columns, max_size=columns)
    return draw(st.lists(row, min_size=rows, max_size=rows))


def text(case):
    return "\n".join([f"{len(case)} {len(case[0])}", *case])


def par(case):
    """Bellman-Ford over both diagonals of every tile."""
    edges = []
    for row, line in enumerate(case):
        for column, wire in enumerate(line):
            edges.append(((row, column), (row + 1, column + 1), wire != "\\"))
            edges.append(((row + 1, column), (row, column + 1), wire != "/"))
    edges += [(end, start, cost) for start, end, cost in edges]
    turns, changed = {(0, 0): 0}, True
    while changed:
        changed = False
        for start, end, cost in edges:
            if start in turns and turns[start] + cost < turns.get(end, len(edges)):
                turns[end], changed = turns[start] + cost, True
    return turns.get((len(case), len(case[0])))
