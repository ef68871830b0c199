from hypothesis import strategies as st

from tests.oracles import fewest_steps


@st.composite
def cases(draw):
    rows, columns = draw(st.integers(2, 4)), draw(st.integers(4, 5))
    cells = [(r, c) for r in range(rows) for c in range(columns)]
    # Most crates start away from the corners, or hardly a case could be solved.
    middle = [(r, c) for r, c in cells if 0 < c < columns - 1]
    crates = draw(st.sets(st.sampled_from(middle), min_size=1, max_size=2))
    walker = draw(st.sampled_from([cell for cell in cells if cell not in crates]))
    targets = draw(st.sets(st.sampled_from(cells), min_size=len(crates), max_size=3))
    walls = draw(st.sets(st.sampled_from(cells), max_size=2)) - crates - targets - {walker}
    return set(cells) - walls, targets, crates, walker


def text(case):
    floor, targets, crates, walker = case

    def mark(cell):
        marks = "$*" if cell in crates else "@+" if cell == walker else " ."
        return marks[cell in targets] if cell in floor else "#"

    rows, columns = (range(-1, max(axis) + 2) for axis in zip(*floor, strict=True))
    return "\n".join("".join(mark((r, c)) for c in columns) for r in rows)


def par(case):
    floor, targets, crates, walker = case

    def neighbors(state):
        (r, c), held = state
        for down, across in (-1, 0), (1, 0), (0, -1), (0, 1):
            step, beyond = (r + down, c + across), (r + 2 * down, c + 2 * across)
            if step in floor - held:
                yield step, held
            elif step in held and beyond in floor - held:
                yield step, held - {step} | {beyond}

    return fewest_steps((walker, frozenset(crates)), neighbors, lambda state: state[1] <= targets)
