"""Machine operations on bytes, on the stack and on a whole bucket at once."""

from typing import Any

from llvmlite import ir
from numba.core import cgutils

from solver.intrinsics import INT32, WORD, call_llvm, instruction, pointer
from solver.mancala.margins.kernels.layout import BUCKET_WORDS, VECTOR_BYTES

BYTE = ir.IntType(8)
LANES = VECTOR_BYTES // 8
WORDS = ir.VectorType(WORD, LANES)
FRAME_WORDS = 48


def _spread(builder: Any, word: Any) -> Any:
    first = builder.insert_element(WORDS(None), word, INT32(0))
    return builder.shuffle_vector(first, first, ir.VectorType(INT32, LANES)(None))


def _masked(builder: Any, bucket: Any, mask: Any) -> list[Any]:
    """A bucket's words, a vector at a time."""
    places = (pointer(builder, WORDS, bucket, WORD(part)) for part in range(BUCKET_WORDS // LANES))
    mask = _spread(builder, mask)
    return [builder.and_(builder.load(place, align=VECTOR_BYTES), mask) for place in places]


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
    slots = WORD(0)
    for part, words in enumerate(_masked(builder, bucket, mask)):
        same = builder.icmp_signed("==", words, _spread(builder, wanted))
        bits = builder.zext(builder.bitcast(same, ir.IntType(LANES)), WORD)
        slots = builder.or_(slots, builder.shl(bits, WORD(part * LANES)))
    return slots


@instruction
def least_slot(builder: Any, bucket: Any, mask: Any) -> Any:
    """The word of the bucket that is least under a mask of some of bits 3 to 31."""
    halves = ir.VectorType(INT32, LANES)
    least = halves([-1] * LANES)
    for part, words in enumerate(_masked(builder, bucket, mask)):
        slots = halves([part * LANES + lane for lane in range(LANES)])
        numbered = builder.or_(builder.trunc(words, halves), slots)
        least = call_llvm(builder, f"umin.v{LANES}i32", halves, least, numbered)
    slot = call_llvm(builder, f"vector.reduce.umin.v{LANES}i32", INT32, least)
    return builder.and_(builder.zext(slot, WORD), WORD(BUCKET_WORDS - 1))
