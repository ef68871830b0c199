"""Puzzles and requests that several tests need."""

from random import Random

HARD_BOARD = "17 1 20 9 16/2 22 19 14 5/15 21 0 3 24/23 18 13 12 7/10 8 6 4 11"


def large_maze(seed=0, side=200):
    """Too large for a link. Its top row and last column are open."""
    rng = Random(seed)
    rows = ("".join(rng.choices("0001", k=side - 1)) + "0" for _ in range(side - 1))
    return "\n".join(["0" * side, *rows])


def solve(client, kind, text, **more):
    return client.post(f"/api/v1/{kind}/solve", json={"puzzle": text, **more})


def link_to(client, kind, text):
    return solve(client, kind, text, seconds=0.05).json["link"]
