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
ROW_BYTES = 2 * LAYERS[0]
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


def _products(builder: Any, pair: Any, weights: Any) -> Any:
    """Two 16-bit inputs, times each unit's two weights. LLVM knows this as one instruction."""
    size = weights.type.count // 2
    one = builder.insert_element(ir.VectorType(INT32, size)(None), pair, INT32(0))
    inputs = builder.bitcast(_pick(builder, one, [0] * size), weights.type)
    wide = ir.VectorType(INT32, 2 * size)
    products = builder.mul(builder.sext(inputs, wide), builder.sext(weights, wide))
    return builder.add(*(_pick(builder, products, range(odd, 2 * size, 2)) for odd in (0, 1)))


def _layer(builder: Any, pairs: list[Any], network: Any, start: int, size: int) -> Any:
    """From byte `start` come a line of weights for each pair of inputs, and a line of biases."""
    weights, sums = ir.VectorType(INT16, 2 * size), ir.VectorType(INT32, size)
    totals = [
        _products(builder, pair, _read(builder, weights, network, start + 4 * size * line))
        for line, pair in enumerate(pairs)
    ]
    totals.append(_read(builder, sums, network, start + 4 * size * len(pairs)))
    while len(totals) > 1:
        totals = [*totals[2:], builder.add(*totals[:2])]
    scaled = builder.ashr(totals[0], sums([WEIGHT_BITS] * size))
    return builder.trunc(scaled, ir.VectorType(INT16, size))


@instruction
def _first_layer(
    builder: Any,
    units: Any,
    network: Any,
    mine: Any,
    theirs: Any,
    need: Any,
    spare: Any,
    height: Any,
) -> None:
    inputs = *_pit_counts(builder, mine), *_pit_counts(builder, theirs), need, spare, height
    kind = ir.VectorType(INT16, LAYERS[0])
    total = kind(None)
    for first, number in zip(FIRST_ROWS, inputs, strict=False):
        row = builder.add(network, builder.mul(number, WORD(ROW_BYTES)))
        total = builder.add(total, _read(builder, kind, row, first * ROW_BYTES))
    builder.store(_rectified(builder, total), pointer(builder, kind, units, WORD(0)), align=4)


@instruction
def _later_layers(builder: Any, units: Any, network: Any) -> Any:
    start, (first, second, third) = FIRST_ROWS[-1] * ROW_BYTES, LAYERS
    pairs = [_read(builder, INT32, units, 4 * pair) for pair in range(first // 2)]
    hidden = _rectified(builder, _layer(builder, pairs, network, start, second))
    start += 4 * second * (len(pairs) + 1)
    paired = builder.bitcast(hidden, ir.VectorType(INT32, second // 2))
    pairs = [builder.extract_element(paired, INT32(pair)) for pair in range(second // 2)]
    return builder.bitcast(_layer(builder, pairs, network, start, third), WORD)


@inlined
def forecast(workspace: int, mine: int, theirs: int, seeds: int, need: int) -> tuple[int, int, int]:
    """The outputs that `layout.LAYERS` describes, times `UNIT`."""
    network, height = load(workspace, NETWORK), max(0, seeds - load(workspace, ENDGAME_SEEDS))
    _first_layer(workspace + 8 * UNITS, network, mine, theirs, need, seeds - need, height)
    # Read by a second name, units are spread straight from memory, which beats shuffling them.
    outputs = _later_layers(load(workspace, UNITS_ADDRESS), network)
    return outputs << 48 >> 48, outputs << 32 >> 48, outputs << 16 >> 48
