"""Painted boards seen through lattices, with what the network should say of each cell."""

from collections import deque
from collections.abc import Iterator
from random import choice, randint, randrange, uniform

import cv2
import numpy as np

from scripts.networks.boards import EMPTY, WALL, any_board, any_other
from scripts.networks.paints import CELL, chance, pick
from solvers.pictures.boards import network

_KEPT, _LOOKS = 1500, 6  # boards, and how often each is looked at
_FITS, _MISFITS = 0.24, 0.34  # the logarithm of a lattice's pitch over its board's


def batches(count: int) -> Iterator[list[np.ndarray]]:
    """The two inputs, the answers, and which of those count."""
    boards = [any_board() for _ in range(100)]
    earlier: deque[list[np.ndarray]] = deque(maxlen=30)
    while True:
        boards = boards[-_KEPT:] + [any_board() for _ in range(count // _LOOKS)]
        size = randint(6, 9), randint(6, 9)
        lessons = [_lesson(*choice(boards), size) for _ in range(count - 1)]
        lessons.append(_lesson(any_other(), np.zeros((6, 6), int), np.full(2, 96), size, False))
        earlier.append([np.array(part, np.float32) for part in zip(*lessons, strict=True)])
        yield earlier[-1]
        yield _mirrored(*earlier[0])


def _mirrored(seen: np.ndarray, likenesses: np.ndarray, *cells: np.ndarray) -> list[np.ndarray]:
    """About the diagonal, which costs far less than painting."""
    order = np.arange(network.OUTPUTS)
    for pair in (network.COSINES, network.SINES, network.PITCHES, network.JOINS):
        order[pair] = order[pair][::-1]
    parts = [(seen, [0, 1, 2, 4, 3]), (likenesses, [1, 0, *range(2, 8)])]
    parts += [(one, order) for one in cells]
    return [one.swapaxes(1, 2).take(channels, axis=3) for one, channels in parts]


def _lesson(
    image: np.ndarray,
    owners: np.ndarray,
    corner: np.ndarray,
    size: tuple[int, int],
    is_board: bool = True,
) -> tuple[np.ndarray, ...]:
    rows, columns = size
    matrix, pitches = _lattice(size, owners.shape)
    middles = np.dstack(np.meshgrid(np.arange(columns + 1), np.arange(rows + 1))) + 0.5
    places = cv2.perspectiveTransform(middles, matrix)
    cells = np.floor(places).astype(int)
    is_within = ((cells >= 0) & (cells < owners.shape[::-1])).all(axis=2) & is_board
    held = np.where(
        is_within, owners[cells[..., 1] % len(owners), cells[..., 0] % len(owners.T)], 0
    )
    ways = ((cells + 0.5 - places) @ np.linalg.inv(matrix[:2, :2]).T * np.exp(pitches))[:-1, :-1]
    here, is_within = held[:-1, :-1], is_within[:-1, :-1]
    misfit, away = abs(pitches).max(), abs(ways).max(axis=2)
    answers, counts = np.zeros((2, rows, columns, network.OUTPUTS))
    answers[..., network.IS_BOARD] = is_within & (misfit < _FITS)
    counts[..., network.IS_BOARD] = ~is_within | (not _FITS < misfit < _MISFITS)
    answers[..., network.COSINES] = np.cos(2 * np.pi * ways)
    answers[..., network.SINES] = np.sin(2 * np.pi * ways)
    answers[..., network.PITCHES] = pitches
    counts[is_within, network.COSINES.start : network.SINES.stop] = misfit < _MISFITS
    counts[is_within, network.PITCHES] = misfit < 2 * _MISFITS
    answers[..., network.HOLDS] = np.dstack([here == EMPTY, here > 0, here == WALL])
    answers[..., network.JOINS] = np.dstack([here == held[:-1, 1:], here == held[1:, :-1]])
    answers[here <= 0, network.JOINS] = 0
    counts[is_within & (away < 0.25), network.HOLDS.start :] = misfit < _FITS / 2
    to_pixels = np.array([[CELL, 0, corner[0]], [0, CELL, corner[1]], [0, 0, 1]])
    if chance(0.5):
        image = cv2.transform(image, np.eye(3)[np.random.permutation(3)]) if chance(0.4) else image
        image = cv2.convertScaleAbs(image, alpha=uniform(0.7, 1.2), beta=uniform(0, 30))
    seen = network.inputs(image, to_pixels @ matrix, rows, columns)
    return seen, network.likenesses(seen), answers, counts


def _lattice(size: tuple[int, int], board: tuple[int, ...]) -> tuple[np.ndarray, np.ndarray]:
    """From its cells to the board's, and the logarithms of its pitches."""
    fit = pick(close=6.2, loose=2.5, wrong=1.3)
    slack = {"close": uniform(0, 0.025), "loose": 0.07, "wrong": 0.05}[fit]
    zoom = {
        "close": 0,
        "loose": uniform(-0.16, 0.16),
        "wrong": uniform(0.33, 0.8) * choice([-1, 1]),
    }
    pitches = zoom[fit] + np.random.randn(2) * slack
    turn = np.linalg.matrix_power([[0, -1], [1, 0]], choice([0, 0, randrange(4)]))
    turn = turn * (choice([-1, 1]) if chance(0.3) else 1, 1)
    skew = np.eye(2) + np.random.randn(2, 2) * slack * 0.6 * (1 - np.eye(2)) * chance(0.6)
    linear, half = turn @ skew * np.exp(pitches), np.array(size[::-1]) / 2
    middle = np.array(board[::-1]) / 2 + np.random.randn(2) * (0.6 if fit == "close" else 1.3)
    if fit == "close":
        corner = turn @ half
        middle = np.round(middle - corner) + corner + np.random.randn(2) * 4 * slack
    matrix = np.eye(3)
    matrix[:2] = np.column_stack([linear, middle - linear @ half])
    return matrix, pitches
