"""Running the small convolutional networks that scripts/networks trains."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

WEIGHTS = Path(__file__).with_name("weights")


def layers(name: str) -> Callable[..., np.ndarray]:
    """A function that applies the network's next layer, each time that it is called."""
    weights = iter(_weights(name))

    def convolved(layer: np.ndarray, side: int, stride: int = 1) -> np.ndarray:
        padded = np.pad(layer, ((1, 1), (1, 1), (0, 0))) if side > 1 else layer
        windows = sliding_window_view(padded, (side, side, layer.shape[2]))[::stride, ::stride]
        matrix, biases = next(weights), next(weights)
        flat = windows.reshape(-1, matrix.shape[1])
        return np.asarray(flat @ matrix.T + biases).reshape(*windows.shape[:2], -1)

    return convolved


@cache
def _weights(name: str) -> list[np.ndarray]:
    with np.load(WEIGHTS / f"{name}.npz") as saved:
        return [saved[one].astype(np.float32) for one in saved.files]
