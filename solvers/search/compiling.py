"""The one way to compile with Numba, which is imported only when something is compiled.

A `Kernel` runs as plain Python on small grids, and compiled on large ones. A function marked
`compiled` is always compiled, as its module is imported.

A browser has no compiler. There such work raises `NoCompiler`, so that a server can be asked,
unless the caller says to make do.
"""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from pickle import UnpicklingError
from typing import Any

import numpy as np

from solvers.search.budget import Budget
from solvers.words import phrase

Function = Callable[..., Any]
Array = Any  # a NumPy array when compiled, a memoryview when not
# Masking an index with this shows the compiler that it does not count from the end.
INDEX = 2**28 - 1

# Up to this many cells, plain Python finishes sooner than Numba can be imported.
PLAIN_CELLS = 40_000
# Cells to handle between two looks at the budget.
_PLAIN_SLICE, _COMPILED_SLICE = 10_000, 1_000_000

HAS_COMPILER = sys.platform != "emscripten"

_compiling = threading.Lock()
_makes_do = ContextVar("makes_do", default=False)


class NoCompiler(Exception):
    pass


@contextmanager
def making_do(allowed: bool = True) -> Iterator[None]:
    """Where there is no compiler, allow a slower search or a weaker answer."""
    token = _makes_do.set(allowed)
    try:
        yield
    finally:
        _makes_do.reset(token)


def is_making_do() -> bool:
    return not HAS_COMPILER and _makes_do.get()


def can_compile(budget: Budget) -> bool:
    """False only when making do. Either way, the work ahead is heavy."""
    budget.heavy()
    if not HAS_COMPILER and not _makes_do.get():
        raise NoCompiler
    return HAS_COMPILER


def slice_size(cells: int) -> int:
    return _COMPILED_SLICE if cells > PLAIN_CELLS and HAS_COMPILER else _PLAIN_SLICE


class Kernel:
    """A function of integers and flat arrays. It calls only built-ins, so it runs both ways."""

    def __init__(self, function: Function) -> None:
        self._function = function
        self._compiled: dict[tuple[object, ...], Function] = {}

    def __call__(self, cells: int, budget: Budget, *arguments: Any) -> Any:
        """`cells` is the size of the whole job, which decides whether compiling is worth it."""
        types = tuple(map(_type_key, arguments))
        if types not in self._compiled:
            if cells <= PLAIN_CELLS or not can_compile(budget):
                # A memoryview shares the array's bytes, but hands out quick Python integers.
                views = (one.data if isinstance(one, np.ndarray) else one for one in arguments)
                return self._function(*views)
            with budget.preparing(phrase("Compiling the search")), _compiling:
                if types not in self._compiled:
                    self._compiled[types] = _compile_for(self._function, arguments)
        return self._compiled[types](*arguments)


def array(dtype: str, dimensions: int = 1, readonly: bool = False) -> Any:
    """An argument's type, for `compiled`."""
    import numba

    return numba.types.Array(getattr(numba.types, dtype), dimensions, "C", readonly=readonly)


def compiled(*arguments: Any) -> Callable[[Function], Function]:
    """For these types alone, each `int` or an `array`. It allocates nothing and returns an int."""
    import numba

    types = (numba.int64 if argument is int else argument for argument in arguments)
    return partial(_compile, signature=numba.int64(*types), error_model="numpy", _nrt=False)


def inlined(function: Function) -> Function:
    """A part of a `compiled` function."""
    import numba

    return numba.njit(forceinline=True, nogil=True, _nrt=False)(function)


def _compile_for(function: Function, arguments: tuple[Any, ...]) -> Function:
    import numba

    return _compile(function, tuple(map(numba.typeof, arguments)))


def _compile(function: Function, signature: Any, **options: Any) -> Function:
    import numba

    try:
        try:
            return numba.njit(signature, cache=True, nogil=True, **options)(function)
        except (EOFError, UnpicklingError):  # a file in the cache was cut short
            numba.njit(cache=True)(function).recompile()  # which empties the function's index
            return numba.njit(signature, cache=True, nogil=True, **options)(function)
    except (RuntimeError, OSError):  # there is nowhere to write the cache
        return numba.njit(signature, nogil=True, **options)(function)


def _type_key(argument: object) -> object:
    if isinstance(argument, np.ndarray):
        return argument.dtype.num, argument.flags.writeable
    return len(argument) if isinstance(argument, tuple) else type(argument)
