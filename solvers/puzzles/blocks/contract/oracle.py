from hypothesis import strategies as st

from tests.oracles import fewest_steps

SHAPES = [
    [(0, 0)],
    [(0, 0), (0, 1)],
    [(0, 0), (1, 0)],
    [(0, 0), (1, 0), (1, 1)],
    [(0, 0), (1, -1), (1, 0)],
    [(0, 0), (0, 1), (1, 0), (1, 1)],
]


@st.composite
def cases(draw):
    """Rows, and the cells that the hero A must cover."""
    rows, columns = draw(st.integers(2, 4)), draw(st.integers(2, 3))
    grid = {(r, c): "." for r in range(rows) for c in range(columns)}

    def places(shape):
        every = ([(r + down, c + right) for down, right in shape] for r, c in grid)
        return [cells for cells in every if all(grid.get(cell) == "." for cell in cells)]

    homes = places(draw(st.sampled_from(SHAPES)))
    goal = draw(st.sampled_from(homes))
    grid.update(dict.fromkeys(draw(st.sampled_from(homes[::-1])), "A"))
    for mark in draw(st.sampled_from(["BCD", "BCDE", "#BC", "B"])):
        if free := places(SHAPES[0] if mark == "#" else draw(st.sampled_from(SHAPES))):
            grid.update(dict.fromkeys(draw(st.sampled_from(free)), mark))
    return ["".join(grid[r, c] for c in range(columns)) for r in range(rows)], goal


def text(case):
    rows, goal = case
    return "\n".join([*rows, "hero = A", "goal = {},{}".format(*goal[0])])


def par(case):
    rows, goal = case
    grid = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
    floor = {cell for cell in grid if grid[cell] != "#"}
    marks = sorted(set(grid.values()) - set(".#"), key=lambda mark: mark != "A")
    hero, *others = (frozenset(cell for cell in grid if grid[cell] == mark) for mark in marks)

    def journeys(piece, room):
        found = [piece]
        for cells in found:
            for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
                moved = frozenset((r + down, c + right) for r, c in cells)
                if moved <= room and moved not in found:
                    found.append(moved)
        return found[1:]

    def neighbors(position):
        hero, others = position
        empty = floor.difference(hero, *others)
        yield from ((moved, others) for moved in journeys(hero, empty | hero))
        for piece in others:
            for moved in journeys(piece, empty | piece):
                yield hero, others - {piece} | {moved}

    return fewest_steps((hero, frozenset(others)), neighbors, lambda at: at[0] == set(goal))


def essence(puzzle):
    """A piece's mark is no part of the game."""
    hero, *others = (piece.cells for piece in puzzle.pieces)
    return puzzle.rows, puzzle.columns, puzzle.walls, puzzle.goal, hero, sorted(others)
