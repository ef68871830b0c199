import json
from fnmatch import fnmatch

from hypothesis import strategies as st

from tests.oracles import fewest_steps


@st.composite
def cases(draw):
    wheels = draw(st.integers(1, 3))
    code = st.text("01289", min_size=wheels, max_size=wheels)
    pattern = st.text("0123789*", min_size=wheels, max_size=wheels)
    return draw(code), draw(code), draw(st.lists(code | pattern, max_size=4**wheels))


def text(case):
    start, target, dead = case
    return f'deadends = {json.dumps(dead)}, target = "{target}", start = "{start}"'


def par(case):
    start, target, dead = case

    def neighbors(code):
        for wheel, digit in enumerate(code):
            for step in (1, 9):
                other = code[:wheel] + str((int(digit) + step) % 10) + code[wheel + 1 :]
                if not any(
                    fnmatch(one, wall.replace("*", "?")) for one in (code, other) for wall in dead
                ):
                    yield other

    return fewest_steps(start, neighbors, target.__eq__)
