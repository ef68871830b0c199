from hypothesis import strategies as st

from tests.oracles import fewest_steps


@st.composite
def cases(draw):
    rows, columns = draw(st.integers(3, 5)), draw(st.integers(3, 6))
    grid = {(r, c): "." for r in range(rows) for c in range(columns)}
    first = draw(st.integers(0, 1))
    grid[2, first] = grid[2, first + 1] = "A"
    for mark in "BCDEFGHxI":
        r, c = draw(st.sampled_from(sorted(grid)))
        down, length = draw(st.booleans()), 1 if mark == "x" else draw(st.sampled_from([2, 2, 3]))
        cells = [(r + step * down, c + step * (not down)) for step in range(length)]
        if all(grid.get(cell) == "." for cell in cells):
            grid.update(dict.fromkeys(cells, mark))
    return tuple("".join(grid[r, c] for c in range(columns)) for r in range(rows))


def text(case):
    return "\n".join(case)


def slides(lines):
    for at, line in enumerate(lines):
        for car in (mark for mark in set(line) - set(".x") if line.count(mark) > 1):
            before, body, after = line.partition(car * line.count(car))
            left, right = before.rstrip("."), after.lstrip(".")
            room = len(line) - len(left + body + right)
            for gap in range(room + 1):
                moved = left + "." * gap + body + "." * (room - gap) + right
                yield (*lines[:at], moved, *lines[at + 1 :])


def par(case):
    def turned(lines):
        return tuple(map("".join, zip(*lines, strict=True)))

    def neighbors(lines):
        return [*slides(lines), *map(turned, slides(turned(lines)))]

    return fewest_steps(case, neighbors, lambda lines: lines[2].endswith("A"))


def essence(puzzle):
    """The red car shows no letter."""
    hero, *others = puzzle.pieces
    return puzzle.rows, puzzle.columns, puzzle.walls, hero.cells, others
