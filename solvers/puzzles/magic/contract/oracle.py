from functools import reduce

from hypothesis import strategies as st

from tests.oracles import fewest_steps

START = ((1, 2, 3, 4), (8, 7, 6, 5))


def moved(board, move):
    (a, b, c, d), (e, f, g, h) = board
    if move == "A":
        return (e, f, g, h), (a, b, c, d)
    if move == "B":
        return (d, a, b, c), (h, e, f, g)
    return (a, f, b, d), (e, g, c, h)


def cases():
    return st.text("ABC", max_size=12).map(lambda moves: reduce(moved, moves, START))


def text(case):
    return " ".join(map(str, case[0] + case[1][::-1]))


def par(case):
    return fewest_steps(START, lambda board: [moved(board, move) for move in "ABC"], case.__eq__)
