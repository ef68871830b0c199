from hypothesis import strategies as st

from tests.oracles import fewest_steps

ARROWS = {"^": (-1, 0), "v": (1, 0), "<": (0, -1), ">": (0, 1)}


@st.composite
def cases(draw):
    """Rows with a start, and perhaps goals and portals. Keys may repeat, and doors lack keys."""
    rows, columns = draw(st.integers(1, 6)), draw(st.integers(1, 6))
    ground = draw(st.sampled_from([".......#", "...~~~~#", "~~~~~~.#"]))
    mark = st.sampled_from(3 * ground + "^v<>abfABF")
    cells = draw(st.lists(mark, min_size=rows * columns, max_size=rows * columns))
    things = draw(st.sampled_from(["S", "@a", "SG", "SGG", "S11", "S11G", "S1199G"]))
    things = things if len(things) <= len(cells) else "S"
    for place, thing in zip(draw(st.permutations(range(len(cells)))), things, strict=False):
        cells[place] = thing
    return ["".join(cells[row * columns : (row + 1) * columns]) for row in range(rows)]


def text(case):
    return "\n".join(case)


def par(case):
    board = {(r, c): mark for r, row in enumerate(case) for c, mark in enumerate(row)}
    every_key = {mark for mark in board.values() if mark in "abcdef"}

    def can_enter(cell, step, keys):
        mark = board.get(cell, "#")
        is_locked = mark in "ABCDEF" and mark.lower() not in keys
        return mark != "#" and not is_locked and ARROWS.get(mark, step) == step

    def neighbors(state):
        for step in ARROWS.values():
            cell, keys = state
            while can_enter(ahead := (cell[0] + step[0], cell[1] + step[1]), step, keys):
                cell = ahead
                if board[cell].isdigit():
                    cell = next(one for one in board if board[one] == board[ahead] and one != ahead)
                if board[cell] != "~":
                    break
            yield cell, keys | (every_key & {board[cell]})

    def is_goal(state):
        return board[state[0]] == "G" if "G" in board.values() else state[1] == every_key

    start = next(cell for cell in board if board[cell] in "S@")
    return fewest_steps((start, frozenset()), neighbors, is_goal)
