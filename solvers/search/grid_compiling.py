"""One loop, two speeds: plain Python for small grids, and Numba's translation for large ones."""

import threading
from collections.abc import Callable
from typing import Any

import numpy as np

from solvers.budget import Budget

Array = Any  # a NumPy array when compiled, a memoryview when not
# Masking an index with this shows the compiler that it does not count from the end.
INDEX = 2**28 - 1

# Up to this many cells, plain Python finishes sooner than Numba can be imported.
PLAIN_CELLS = 40_000
# Cells to handle between two looks at the budget.
_PLAIN_SLICE, _COMPILED_SLICE = 10_000, 1_000_000

_compiling = threading.Lock()


def slice_size(cells: int) -> int:
    return _PLAIN_SLICE if cells <= PLAIN_CELLS else _COMPILED_SLICE


class Kernel:
    """A function of integers and flat arrays. It calls only built-ins, so it runs both ways."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._compiled: dict[tuple[object, ...], Callable[..., Any]] = {}

    def __call__(self, cells: int, budget: Budget, *arguments: Any) -> Any:
        """`cells` is the size of the whole job, which decides whether compiling is worth it."""
        types = tuple(map(_type_key, arguments))
        if types not in self._compiled:
            if cells <= PLAIN_CELLS:
                # A memoryview shares the array's bytes, but hands out quick Python integers.
                views = (one.data if isinstance(one, np.ndarray) else one for one in arguments)
                return self._function(*views)
            with budget.preparing("Compiling the search"), _compiling:
                if types not in self._compiled:
                    self._compiled[types] = self._compile(arguments)
        return self._compiled[types](*arguments)

    def _compile(self, arguments: tuple[Any, ...]) -> Callable[..., Any]:
        import numba

        signature = tuple(numba.typeof(one) for one in arguments)
        try:
            return numba.njit(signature, cache=True, nogil=True)(self._function)
        except (RuntimeError, OSError):  # there is nowhere to write the cache
            return numba.njit(signature, nogil=True)(self._function)


def _type_key(argument: object) -> object:
    if isinstance(argument, np.ndarray):
        return argument.dtype.num, argument.flags.writeable
    return len(argument) if isinstance(argument, tuple) else type(argument)
