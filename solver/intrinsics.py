"""Machine operations that Numba does not offer. LLVM provides each of them on every processor.

The kernels pass bare addresses around, because arrays would be reference-counted at each call.
"""

from collections.abc import Callable
from inspect import Parameter, Signature, signature
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from solver.jit import kernel

WORD_BYTES = 8
WORD = ir.IntType(8 * WORD_BYTES)
INT32 = ir.IntType(32)

Instruction = Callable[..., int]

#: For a kernel that only other kernels call.
inlined = kernel(forceinline=True, no_cpython_wrapper=True, no_cfunc_wrapper=True)


def define_instruction(emit: Callable[..., Any], arity: int) -> Instruction:
    """Let kernels call, with integers, the code that `emit(builder, *words)` writes."""

    def generate(_context: Any, builder: Any, _signature: Any, words: Any) -> Any:
        result = emit(builder, *words)
        return WORD(0) if result is None else result

    def resolve_types(*_: Any) -> Any:
        return types.int64(*[types.int64] * arity), generate

    # Numba counts the parameters, after a first one for its typing context.
    parameters = [Parameter(f"word{i}", Parameter.POSITIONAL_OR_KEYWORD) for i in range(arity + 1)]
    cast(Any, resolve_types).__signature__ = Signature(parameters)
    return cast(Instruction, intrinsic(resolve_types))


def instruction(emit: Callable[..., Any]) -> Instruction:
    return define_instruction(emit, len(signature(emit).parameters) - 1)


def call_llvm(builder: Any, name: str, result: Any, *values: Any) -> Any:
    function_type = ir.FunctionType(result, [value.type for value in values])
    function = cgutils.get_or_insert_function(builder.module, function_type, f"llvm.{name}")
    return builder.call(function, values)


def pointer(builder: Any, element: Any, address: Any, index: Any) -> Any:
    return builder.gep(builder.inttoptr(address, element.as_pointer()), [index])


@instruction
def count(builder: Any, bits: Any) -> Any:
    return builder.ctpop(bits)


@instruction
def lowest_bit(builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, cgutils.true_bit)


@instruction
def bit_length(builder: Any, bits: Any) -> Any:
    return builder.sub(WORD(WORD.width), builder.ctlz(bits, cgutils.false_bit))


@instruction
def load(builder: Any, address: Any, index: Any) -> Any:
    """Read a word whole, whatever another thread is writing to it."""
    return builder.load_atomic(pointer(builder, WORD, address, index), "monotonic", WORD_BYTES)


@instruction
def store(builder: Any, address: Any, index: Any, word: Any) -> None:
    builder.store_atomic(word, pointer(builder, WORD, address, index), "monotonic", WORD_BYTES)


@instruction
def exchange(builder: Any, address: Any, index: Any, word: Any) -> Any:
    """Write a word and give the old one, with no other thread coming between."""
    return builder.atomic_rmw("xchg", pointer(builder, WORD, address, index), word, "monotonic")


@instruction
def prefetch(builder: Any, address: Any) -> None:
    for_reading, into_every_cache, as_data = INT32(0), INT32(3), INT32(1)
    place = builder.inttoptr(address, cgutils.voidptr_t)
    call_llvm(builder, "prefetch.p0", ir.VoidType(), place, for_reading, into_every_cache, as_data)
