"""Instructions that Numba has no name for."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

_READ, _EVERY_CACHE, _DATA = 0, 3, 1


def _prefetch(_typing: Any, array: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
        pointer, number = ir.IntType(8).as_pointer(), ir.IntType(32)
        address = builder.bitcast(builder.gep(data, [arguments[1]]), pointer)
        shape = ir.FunctionType(ir.VoidType(), [pointer, number, number, number])
        hint = builder.module.declare_intrinsic("llvm.prefetch", [pointer], shape)
        builder.call(hint, [address, *map(number, (_READ, _EVERY_CACHE, _DATA))])
        return context.get_dummy_value()

    return types.void(array, index), emit


def _count_bits(_typing: Any, word: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return word(word), emit


# `prefetch(array, index)` starts to fetch an item, so that many slow look-ups can overlap. It
# reads nothing, so cannot fault.
prefetch: Any = intrinsic(_prefetch)
count_bits: Any = intrinsic(_count_bits)
