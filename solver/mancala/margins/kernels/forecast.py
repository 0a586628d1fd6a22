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
    VECTOR_BYTES,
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


def _units(builder: Any, pairs: list[Any], network: Any, start: int, size: int, part: range) -> Any:
    """Some of a layer's units. From byte `start` it has a line of weights a pair, then biases."""
    weights, sums = ir.VectorType(INT16, 2 * len(part)), ir.VectorType(INT32, len(part))
    *lines, biases = (start + 4 * (size * line + part.start) for line in range(len(pairs) + 1))
    totals = [
        _products(builder, pair, _read(builder, weights, network, line))
        for line, pair in zip(lines, pairs, strict=True)
    ]
    totals.append(_read(builder, sums, network, biases))
    while len(totals) > 1:
        totals = [*totals[2:], builder.add(*totals[:2])]
    scaled = builder.ashr(totals[0], sums([WEIGHT_BITS] * len(part)))
    return builder.trunc(scaled, ir.VectorType(INT16, len(part)))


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
    rows = [builder.add(network, builder.mul(number, WORD(ROW_BYTES))) for number in inputs]
    kind = ir.VectorType(INT16, VECTOR_BYTES // 2)
    for part in range(ROW_BYTES // VECTOR_BYTES):
        total = kind(None)
        for first, row in zip(FIRST_ROWS, rows, strict=False):
            offset = first * ROW_BYTES + part * VECTOR_BYTES
            total = builder.add(total, _read(builder, kind, row, offset))
        builder.store(
            _rectified(builder, total), pointer(builder, kind, units, WORD(part)), align=4
        )


@instruction
def _later_layers(builder: Any, units: Any, network: Any) -> Any:
    start, (first, second, third) = FIRST_ROWS[-1] * ROW_BYTES, LAYERS
    pairs = [_read(builder, INT32, units, 4 * pair) for pair in range(first // 2)]
    hidden_pairs, width = [], VECTOR_BYTES // 4
    for unit in range(0, second, width):
        part = _units(builder, pairs, network, start, second, range(unit, unit + width))
        paired = builder.bitcast(_rectified(builder, part), ir.VectorType(INT32, width // 2))
        hidden_pairs += [builder.extract_element(paired, INT32(pair)) for pair in range(width // 2)]
    start += 4 * second * (len(pairs) + 1)
    return builder.bitcast(_units(builder, hidden_pairs, network, start, third, range(third)), WORD)


@inlined
def forecast(workspace: int, mine: int, theirs: int, seeds: int, need: int) -> tuple[int, int, int]:
    """The outputs that `layout.LAYERS` describes, times `UNIT`."""
    network, height = load(workspace, NETWORK), max(0, seeds - load(workspace, ENDGAME_SEEDS))
    _first_layer(workspace + 8 * UNITS, network, mine, theirs, need, seeds - need, height)
    # Read by a second name, units are spread straight from memory, which beats shuffling them.
    outputs = _later_layers(load(workspace, UNITS_ADDRESS), network)
    return outputs << 48 >> 48, outputs << 32 >> 48, outputs << 16 >> 48
