"""Machine operations that Numba does not offer. LLVM provides each of them on every processor.

The search passes bare addresses around, because arrays would be reference-counted at each call.
"""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

WORD = ir.IntType(64)
WORD_BYTES = 8


def instruction(result: Any, *parameters: Any) -> Callable[[Any], Callable[..., Any]]:
    """Make `emit(builder, *values)` a function that kernels call with these Numba types."""

    def define(emit: Any) -> Callable[..., Any]:
        def generate(context: Any, builder: Any, _: Any, values: Any) -> Any:
            value = emit(builder, *values)
            return context.get_dummy_value() if result is types.void else value

        typed = result(*parameters), generate
        # Numba reads the number of arguments from the typing function's own signature.
        by_arity = (lambda _, a: typed, lambda _, a, b: typed, lambda _, a, b, c: typed)
        return cast(Callable[..., Any], intrinsic(by_arity[len(parameters) - 1]))

    return define


def word_pointer(builder: Any, address: Any, index: Any) -> Any:
    return builder.gep(builder.inttoptr(address, WORD.as_pointer()), [index])


@instruction(types.int64, types.int64)
def count(builder: Any, bits: Any) -> Any:
    return builder.ctpop(bits)


@instruction(types.int64, types.int64, types.int64)
def load(builder: Any, address: Any, index: Any) -> Any:
    """Read a word whole, whatever another thread is writing to it."""
    return builder.load_atomic(word_pointer(builder, address, index), "monotonic", WORD_BYTES)


@instruction(types.void, types.int64, types.int64, types.int64)
def store(builder: Any, address: Any, index: Any, word: Any) -> None:
    builder.store_atomic(word, word_pointer(builder, address, index), "monotonic", WORD_BYTES)


@instruction(types.int64, types.int64)
def scratch(builder: Any, _: Any) -> Any:
    """The address of 64 words on the caller's stack."""
    return builder.ptrtoint(cgutils.alloca_once(builder, WORD, size=64), WORD)
