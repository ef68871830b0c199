from hypothesis import strategies as st

from tests.oracles import fewest_steps


@st.composite
def cases(draw):
    """A wall is a cell or, in a thin maze, a pair of cells."""
    rows, columns = draw(st.integers(1, 6)), draw(st.integers(1, 6))
    cell = st.tuples(st.integers(0, rows - 1), st.integers(0, columns - 1))
    thin = draw(st.booleans())
    walls = set(draw(st.lists(cell, max_size=rows * columns // 2)))
    if thin:
        beside = draw(st.lists(cell, max_size=rows * columns // 2))
        walls = {((r, c), (r + 1, c)) for r, c in walls} | {((r, c), (r, c + 1)) for r, c in beside}
    return rows, columns, thin, walls, draw(cell), draw(cell), draw(st.booleans())


def text(case):
    rows, columns, thin, walls, start, goal, diagonal = case
    if thin:
        lines = ["+" + "--+" * columns]
        for r in range(rows):
            sides = ("  |" if ((r, c), (r, c + 1)) in walls else "   " for c in range(columns))
            floors = ("--+" if ((r, c), (r + 1, c)) in walls else "  +" for c in range(columns))
            lines += ["|" + "".join(sides), "+" + "".join(floors)]
    else:
        lines = [str([[int((r, c) in walls) for c in range(columns)] for r in range(rows)])]
    return "\n".join([*lines, f"start = {start}", f"goal = {goal}", f"diagonal = {diagonal}"])


def par(case):
    rows, columns, _, walls, start, goal, diagonal = case

    def apart(one, other):
        return (one, other) in walls or (other, one) in walls

    def neighbors(cell):
        row, column = cell
        for r in range(max(row - 1, 0), min(row + 2, rows)):
            for c in range(max(column - 1, 0), min(column + 2, columns)):
                vias = [(row, c), (r, column)]
                crossable = any(not apart(cell, via) and not apart(via, (r, c)) for via in vias)
                if crossable and (r, c) not in walls and (diagonal or r == row or c == column):
                    yield r, c

    return None if start in walls else fewest_steps(start, neighbors, goal.__eq__)
