from solvers.grids import walking


def plain_steps(*rows):
    floor = {(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "."}
    return lambda cell: [
        (move, walking.stepped(cell, move))
        for move in "udlr"
        if walking.stepped(cell, move) in floor
    ]


def test_a_tap_takes_the_shortest_plain_way():
    steps = plain_steps(".#..", ".#.#", "...#", "###.")
    assert "".join(walking.way_to((0, 0), (0, 3), steps)) == "ddrruur"
    assert walking.way_to((0, 0), (0, 0), steps) == []
    assert walking.way_to((0, 0), (3, 3), steps) is None


def test_a_way_across_a_room_turns_once():
    assert "".join(walking.way_to((0, 0), (2, 2), plain_steps("...", "...", "..."))) == "ddrr"
