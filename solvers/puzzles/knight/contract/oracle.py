from hypothesis import strategies as st

from tests.oracles import fewest_steps


@st.composite
def cases(draw):
    """The field's rows, as strings."""
    rows = draw(st.integers(1, 7))
    columns = draw(st.integers(2 if rows == 1 else 1, 7))
    size = rows * columns
    cells = draw(st.lists(st.sampled_from("...*"), min_size=size, max_size=size))
    start, goal = draw(st.lists(st.integers(0, size - 1), min_size=2, max_size=2, unique=True))
    cells[start], cells[goal] = "KH"
    return ["".join(cells[at : at + columns]) for at in range(0, size, columns)]


def text(case):
    return "\n".join([f"{len(case[0])} {len(case)}", *case])


def par(case):
    squares = {(r, c): mark for r, row in enumerate(case) for c, mark in enumerate(row)}
    jumps = [(r, c) for r in range(-2, 3) for c in range(-2, 3) if abs(r * c) == 2]

    def neighbors(cell):
        around = [(cell[0] + r, cell[1] + c) for r, c in jumps]
        return [other for other in around if squares.get(other, "*") != "*"]

    start = next(cell for cell, mark in squares.items() if mark == "K")
    return fewest_steps(start, neighbors, lambda cell: squares[cell] == "H")
