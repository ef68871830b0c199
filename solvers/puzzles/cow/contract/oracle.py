from hypothesis import strategies as st

from tests.oracles import fewest_steps


def cases():
    return st.tuples(st.integers(0, 120), st.integers(0, 300))


def text(case):
    return "{} {}".format(*case)


def par(case):
    start, target = case
    far = 2 * max(case) + 2

    def neighbors(number):
        return [other for other in (number - 1, number + 1, number * 2) if 0 <= other <= far]

    return fewest_steps(start, neighbors, target.__eq__)
