"""The network: how likely a mover is to reach a need, and what each answer would cost to prove.

It works in whole numbers, so every machine searches the same nodes. LLVM turns its vectors into
whatever instructions the processor has.
"""

from itertools import accumulate
from typing import Any

from llvmlite import ir

from solver.intrinsics import INT32, WORD, call_llvm, inlined, instruction, load, pointer
from solver.mancala.margins.kernels.layout import (
    ENDGAME_SEEDS,
    INPUT_ROWS,
    LAYERS,
    NETWORK,
    PIT_ROWS,
    PITS,
    UNITS,
    UNITS_ADDRESS,
    WEIGHT_BITS,
)

BYTE, INT16 = ir.IntType(8), ir.IntType(16)
FIRST_ROWS = (0, *accumulate(INPUT_ROWS))


def _read(builder: Any, kind: Any, address: Any, offset: int) -> Any:
    place = builder.add(address, WORD(offset))
    return builder.load(pointer(builder, kind, place, WORD(0)), align=4)


def _pick(builder: Any, vector: Any, lanes: Any) -> Any:
    lanes = list(lanes)
    return builder.shuffle_vector(vector, vector, ir.VectorType(INT32, len(lanes))(lanes))


def _rectified(builder: Any, units: Any) -> Any:
    zeros = units.type(None)
    return builder.select(builder.icmp_signed(">", units, zeros), units, zeros)


def _pit_counts(builder: Any, row: Any) -> list[Any]:
    pits = builder.bitcast(row, ir.VectorType(BYTE, 8))
    capped = call_llvm(builder, "umin.v8i8", pits.type, pits, pits.type([PIT_ROWS - 1] * 8))
    word = builder.bitcast(capped, WORD)
    return [builder.and_(builder.lshr(word, WORD(8 * pit)), WORD(255)) for pit in range(PITS)]


def _layer(builder: Any, pairs: list[Any], weights: Any, offset: int, size: int) -> Any:
    """Each of `pairs` is two 16-bit inputs. LLVM knows each step as one multiply-and-add."""
    narrow, wide = ir.VectorType(INT16, 2 * size), ir.VectorType(INT32, 2 * size)
    sums = ir.VectorType(INT32, size)
    totals = [_read(builder, sums, weights, offset + 4 * size * len(pairs))]
    for index, pair in enumerate(pairs):
        inputs = _pick(builder, builder.insert_element(sums(None), pair, INT32(0)), [0] * size)
        factors = (
            builder.bitcast(inputs, narrow),
            _read(builder, narrow, weights, offset + 4 * size * index),
        )
        products = builder.mul(*(builder.sext(each, wide) for each in factors))
        totals.append(
            builder.add(*(_pick(builder, products, range(odd, 2 * size, 2)) for odd in (0, 1)))
        )
    while len(totals) > 1:
        totals = [*totals[2:], builder.add(*totals[:2])]
    return builder.trunc(
        builder.ashr(totals[0], sums([WEIGHT_BITS] * size)), ir.VectorType(INT16, size)
    )


@instruction
def _outputs(
    builder: Any,
    weights: Any,
    scratch: Any,
    alias: Any,
    mine: Any,
    theirs: Any,
    need: Any,
    their_need: Any,
    height: Any,
) -> Any:
    inputs = *_pit_counts(builder, mine), *_pit_counts(builder, theirs), need, their_need, height
    kind, row_bytes = ir.VectorType(INT16, LAYERS[0]), 2 * LAYERS[0]
    units = kind(None)
    for first, number in zip(FIRST_ROWS, inputs, strict=False):
        row = builder.add(weights, builder.mul(number, WORD(row_bytes)))
        units = builder.add(units, _read(builder, kind, row, first * row_bytes))
    offset = FIRST_ROWS[-1] * row_bytes
    for size in LAYERS[1:]:
        builder.store(
            _rectified(builder, units), pointer(builder, units.type, scratch, WORD(0)), align=4
        )
        pairs = [_read(builder, INT32, alias, 4 * pair) for pair in range(units.type.count // 2)]
        units = _layer(builder, pairs, weights, offset, size)
        offset += 4 * size * (len(pairs) + 1)
    return builder.bitcast(units, WORD)


@inlined
def forecast(workspace: int, mine: int, theirs: int, seeds: int, need: int) -> tuple[int, int, int]:
    """The outputs that `layout.LAYERS` describes, times `UNIT`."""
    height = max(0, seeds - load(workspace, ENDGAME_SEEDS))
    # Read by a second name, units are spread straight from memory, which beats shuffling them.
    scratch = workspace + 8 * UNITS, load(workspace, UNITS_ADDRESS)
    outputs = _outputs(load(workspace, NETWORK), *scratch, mine, theirs, need, seeds - need, height)
    return outputs << 48 >> 48, outputs << 32 >> 48, outputs << 16 >> 48
