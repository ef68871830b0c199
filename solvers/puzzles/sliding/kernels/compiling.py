"""How the kernels are declared."""

from collections.abc import Callable
from typing import Any

from numba import njit, types

Function = Callable[..., Any]

INTEGER = types.int64
inlined: Callable[[Function], Function] = njit(forceinline=True, nogil=True, _nrt=False)


def array(dtype: str, dimensions: int = 1, readonly: bool = False) -> Any:
    return types.Array(getattr(types, dtype), dimensions, "C", readonly=readonly)


def kernel(*arguments: Any) -> Callable[[Function], Function]:
    """Compile at once, for these types alone. A kernel allocates nothing and returns an integer."""

    def compiled(function: Function) -> Function:
        options = {"nogil": True, "error_model": "numpy", "_nrt": False}
        try:
            return njit(INTEGER(*arguments), cache=True, **options)(function)
        except (RuntimeError, OSError):  # there is nowhere to write the cache
            return njit(INTEGER(*arguments), **options)(function)

    return compiled
