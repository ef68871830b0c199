"""The largest puzzle of each kind, as text."""

import json
from itertools import islice, product
from random import Random
from string import ascii_lowercase

import numpy as np

TWO_CORES = {"FEWEST_WORKERS": "2", "FEWEST_STORE_PERCENT": "10"}


def scattered(side, symbols, share):
    chosen = np.random.default_rng(1).random((side, side)) < share
    chosen[:2, :2] = chosen[-2:, -2:] = False
    cells = np.where(chosen, *map(ord, symbols[::-1])).astype(np.uint8)
    return "\n".join(row.tobytes().decode() for row in cells)


def winding_maze():
    """Its one path goes up and down every other column: eight million steps."""
    cells = np.zeros((4095, 4095), np.uint8)
    cells[:-1, 1::4] = cells[1:, 3::4] = 1
    return "\n".join((row + ord("0")).tobytes().decode() for row in cells)


def numbers(rng, count, most):
    return [rng.randint(1, most) for _ in range(count)]


def forest():
    heights = Random(1).sample(range(2, 10**6), 200 * 200)
    return json.dumps([heights[at : at + 200] for at in range(0, len(heights), 200)])


def dungeon():
    """Six keys far apart, so that every set of them goes everywhere."""
    cells = list(scattered(200, ".~", 0.2))
    for mark, place in zip("Sabcdef", (0, 199, 9_000, 20_200, 31_000, -200, -1), strict=True):
        cells[place] = mark
    return "".join(cells)


def pieces(side, shapes, first):
    """A crowded board whose first piece is the hero. `shapes` are (rows, columns)."""
    cells, rng = np.full((side, side), "."), Random(1)
    cells[first] = "A"
    marks = iter("BCDEFGHIJKLMNOPQSTUVWYZabcdefghijklmnpqstuvwyz")
    for _ in range(side * side):
        (rows, columns), row, column = rng.choice(shapes), *rng.sample(range(side), 2)
        spot = cells[row : row + rows, column : column + columns]
        if spot.size == rows * columns and (spot == ".").all() and (row != 2 or rows > 1):
            spot[:] = next(marks)
    return "\n".join(map("".join, cells))


def crates():
    cells = np.full((50, 50), "#")
    cells[1:-1, 1:-1] = " "
    cells[4:44:5, 4:44:5], cells[6:46:5, 7:47:5], cells[1, 1] = "$", ".", "@"
    return "\n".join(map("".join, cells))


def kth():
    rng = Random(1)
    edges = zip(*(numbers(rng, 10**6, most) for most in (10**4, 10**4, 10**9)), strict=True)
    return "10000 1000000\n" + "".join(f"{a} {b} {w}\n" for a, b, w in edges) + "1 2 10000"


def ladder():
    words = list(map("".join, islice(product(ascii_lowercase[:9], repeat=6), 500_000)))
    return f'"{words[0]}"\n"{words[-1]}"\n{json.dumps(words)}'


def bus():
    routes = [list(range(at, at + 100)) for at in range(0, 990_000, 99)]
    return f"{json.dumps(routes)}\n0\n990000"


def snakes():
    rng = Random(1)
    board = [
        [rng.choice([-1] * 99 + [rng.randint(1, 39_000)]) for _ in range(200)] for _ in range(200)
    ]
    return json.dumps(board)


def sliding():
    tiles = [*range(143, 0, -1), 0]
    tiles[:2] = tiles[1::-1]
    return " ".join(map(str, tiles))


LARGEST = {
    "lock": lambda: json.dumps([f"{n:06}" for n in range(7, 10**6, 7)]) + '\n"555556"',
    "sliding": sliding,
    "eight": lambda: "867254301",
    "maze": winding_maze,
    "colours": lambda: "\n".join(
        "".join(Random(row).choices("0123456789", k=30)) for row in range(30)
    ),
    "knight": lambda: "2000 2000\nK" + scattered(2000, ".*", 0.2)[1:-1] + "H",
    "cow": lambda: "1000000 0",
    "distance": lambda: scattered(4096, "01", 1e-6),
    "flood": lambda: scattered(4096, ".W", 0.3),
    "snakes": snakes,
    "bus": bus,
    "magic": lambda: "4 3 1 2 5 6 7 8",
    "circuit": lambda: scattered(2000, "\\/", 0.8),
    "rewrite": lambda: f"{'a' * 200} {'b' * 200}\na {'ab' * 100}\nab b\nb ba\nmax_steps = 30",
    "ladder": ladder,
    "blocks": lambda: pieces(8, [(1, 1), (1, 2), (2, 1)], np.s_[:2, :2]),
    "traffic": lambda: pieces(12, [(1, 2), (2, 1), (1, 3), (3, 1)], np.s_[2, :2]),
    "crates": crates,
    "dungeon": dungeon,
    "forest": forest,
    "kth": kth,
}


def use_in_every_way(ask, kind):
    """`ask(path, form, body)` gives the response's body. Returns the solution's length."""
    uses_all_it_gets = kind in ("sliding", "colours", "blocks", "traffic", "crates")
    seconds = 2 if uses_all_it_gets else 30
    answer = json.loads(
        ask(f"/api/v1/{kind}/solve", None, {"puzzle": LARGEST[kind](), "seconds": seconds})
    )
    link, length = answer["link"], answer["length"] or 0
    del answer
    ask(link, None, None)
    ask(f"/fragments{link}/play", {"inputs": '["hint:3"]'}, None)
    ask(f"{link}/solution", None, None)
    ask(f"/fragments{link}/solve", {"step": length}, None)
    ask(f"{link}/board.png", None, None)
    return length
