"""Gradient descent for a network of convolutions."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np
import torch
from torch.nn import functional

from solvers.pictures.layers import WEIGHTS

Loss = Callable[..., torch.Tensor]  # of a batch, given a function that applies the next layer


def untrained(layers: list[tuple[int, int, int]]) -> Iterator[torch.Tensor]:
    """Each layer is its side, and its channels in and out."""
    for side, before, after in layers:
        inputs = side * side * before
        yield torch.randn(after, inputs) * (1.2 if side > 1 else 0.4) / inputs**0.5
        yield torch.zeros(after)


def train(
    parameters: list[torch.Tensor],
    loss_of: Loss,
    batches: Iterable[list[np.ndarray]],
    shares: Iterable[float],
) -> Iterator[torch.Tensor]:
    """`shares` run from 0 to 1, as the rate falls. Yields each step's losses."""
    matrices = [one.requires_grad_() for one in parameters][:-2:2]
    speeds = [torch.zeros_like(one) for one in matrices]
    adam = torch.optim.Adam([*parameters[1::2], parameters[-2]])
    for share, batch in zip(shares, batches, strict=False):
        inputs, *answers = map(torch.from_numpy, batch)
        loss = loss_of(_layers(parameters), inputs.permute(0, 3, 1, 2), *answers)
        loss.sum().backward()
        torch.nn.utils.clip_grad_norm_(parameters, 2)
        rate = min(1, 0.02 + 1.4 * (1 - share))
        adam.param_groups[0]["lr"] = 0.002 * rate
        adam.step()
        with torch.no_grad():
            for matrix, speed in zip(matrices, speeds, strict=True):
                speed.lerp_(matrix.grad, 0.07)
                matrix -= (
                    0.012 * rate * (_orthogonal(speed.lerp(matrix.grad, 0.07)) + 0.03 * matrix)
                )
        for one in parameters:
            one.grad = None
        yield loss.detach()


def save(name: str, parameters: list[torch.Tensor]) -> None:
    np.savez_compressed(WEIGHTS / name, *(one.detach().half().numpy() for one in parameters))


def _layers(parameters: list[torch.Tensor]) -> Callable[..., torch.Tensor]:
    weights = iter(parameters)

    def convolved(layer: torch.Tensor, side: int, stride: int = 1) -> torch.Tensor:
        kernel = next(weights).unflatten(1, (side, side, -1)).permute(0, 3, 1, 2)
        return functional.conv2d(layer, kernel, next(weights), stride, int(side > 1))

    return convolved


def _orthogonal(matrix: torch.Tensor) -> torch.Tensor:
    """Nearly. Steps of this kind, as in the Muon optimiser, need far fewer examples."""
    matrix = matrix / (matrix.norm() + 1e-9)
    for _ in range(5):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix
