"""Machine operations on bytes, on the stack and on a whole bucket at once."""

from typing import Any

from llvmlite import ir
from numba.core import cgutils

from solver.intrinsics import INT32, WORD, call_llvm, instruction, pointer
from solver.mancala.margins.kernels.layout import BUCKET_WORDS

BYTE = ir.IntType(8)
BUCKET = ir.VectorType(WORD, BUCKET_WORDS)
FRAME_WORDS = 48


def _spread(builder: Any, word: Any) -> Any:
    first = builder.insert_element(BUCKET(None), word, INT32(0))
    return builder.shuffle_vector(first, first, ir.VectorType(INT32, BUCKET_WORDS)(None))


def _masked(builder: Any, bucket: Any, mask: Any) -> Any:
    words = builder.load(pointer(builder, BUCKET, bucket, WORD(0)), align=64)
    return builder.and_(words, _spread(builder, mask))


@instruction
def load_byte(builder: Any, address: Any) -> Any:
    return builder.zext(builder.load(pointer(builder, BYTE, address, WORD(0))), WORD)


@instruction
def store_byte(builder: Any, address: Any, number: Any) -> None:
    builder.store(builder.trunc(number, BYTE), pointer(builder, BYTE, address, WORD(0)))


@instruction
def new_frame(builder: Any) -> Any:
    """The address of some words of the caller's stack."""
    return builder.ptrtoint(cgutils.alloca_once(builder, WORD, size=FRAME_WORDS), WORD)


@instruction
def matching_slots(builder: Any, bucket: Any, mask: Any, wanted: Any) -> Any:
    """A bit for each word of the bucket that has the wanted bits under the mask."""
    same = builder.icmp_signed("==", _masked(builder, bucket, mask), _spread(builder, wanted))
    return builder.zext(builder.bitcast(same, ir.IntType(BUCKET_WORDS)), WORD)


@instruction
def least_slot(builder: Any, bucket: Any, mask: Any) -> Any:
    """The word of the bucket that is least under a mask of some of bits 3 to 31."""
    halves = ir.VectorType(INT32, BUCKET_WORDS)
    masked = builder.trunc(_masked(builder, bucket, mask), halves)
    numbered = builder.or_(masked, halves(list(range(BUCKET_WORDS))))
    least = call_llvm(builder, f"vector.reduce.umin.v{BUCKET_WORDS}i32", INT32, numbered)
    return builder.and_(builder.zext(least, WORD), WORD(BUCKET_WORDS - 1))
