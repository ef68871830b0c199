from hypothesis import strategies as st

from tests.oracles import fewest_steps


@st.composite
def cases(draw):
    rows, columns = draw(st.integers(1, 4)), draw(st.integers(1, 5))
    row = st.lists(st.sampled_from([0, 1, 2, 9]), min_size=columns, max_size=columns)
    return draw(st.lists(row, min_size=rows, max_size=rows))


def text(case):
    return str(case)


def par(case):
    cells = [(r, c) for r, row in enumerate(case) for c in range(len(row))]

    def neighbors(board):
        colours, joined = dict(zip(cells, board, strict=True)), [(0, 0)]
        for r, c in joined:
            for other in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if colours.get(other) == board[0] and other not in joined:
                    joined.append(other)
        for poured in set(board):
            yield tuple(poured if cell in joined else colours[cell] for cell in cells)

    start = tuple(case[r][c] for r, c in cells)
    return fewest_steps(start, neighbors, lambda board: len(set(board)) == 1)
