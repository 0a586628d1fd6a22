"""The transposition table: bounds on the shares of positions, for every question and thread.

An entry is one word, so that no thread can see half of it. Zero bounds nothing.

    bits  63..18   17..14           13..7          6..0
          tag      log2 of effort   127 − upper    lower

A key is 60 bits that tell a position from every other, multiplied by an odd number, which loses
nothing. Its high bits choose a bucket. In a table of 1 MiB or more a bucket has at most 2**46
consecutive keys, which differ in their low 46 bits, the tag. So there are no false hits.
"""

from solver.intrinsics import bit_length, inlined, load, lowest_bit, store
from solver.mancala.margins.kernels.layout import (
    BINOMIALS,
    BUCKET_WORDS,
    BUCKETS,
    ONES,
    PITS,
    ROW_BITS,
    TABLE,
)
from solver.mancala.margins.kernels.machine import least_slot, matching_slots

KEY_BITS, INDEX_BITS = 60, 30
SCRAMBLER = 0x9E3779B97F4A7C1
TAG_SHIFT, EFFORT_SHIFT, UPPER_SHIFT = 18, 14, 7
TAG, EFFORT, BOUND = -1 << TAG_SHIFT, 15, 127
#: Multiplying by this brings the lowest bits of six bytes together, from bit 48 up.
GATHERER = sum(1 << ROW_BITS - 7 * pit for pit in range(PITS))
#: Packed pits never start so, for eight pits of 16 would be too many seeds.
RANKED = 255 << KEY_BITS - 8


@inlined
def _rank_among_all(workspace: int, mine: int, theirs: int) -> int:
    """Under 2**52 for up to 100 seeds."""
    rank = total = 0
    for hole in range(2 * PITS):
        total += (mine >> 8 * hole if hole < PITS else theirs >> 8 * (hole - PITS)) & 255
        rank += load(workspace, BINOMIALS + 128 * hole + total)
    return rank


@inlined
def _fifth_bits(row: int) -> int:
    return (row >> 4 & ONES) * GATHERER & 63 << ROW_BITS


@inlined
def key_of(workspace: int, mine: int, theirs: int) -> int:
    """Five bits a pit, or if a pit needs more, the position's rank."""
    if (mine | theirs) & 0xE0 * ONES:
        packed = RANKED | _rank_among_all(workspace, mine, theirs)
    else:
        fifth_bits = _fifth_bits(mine) | _fifth_bits(theirs) << PITS
        packed = mine & 15 * ONES | (theirs & 15 * ONES) << 4 | fifth_bits
    return packed * SCRAMBLER & (1 << KEY_BITS) - 1


@inlined
def bucket_of(workspace: int, key: int) -> int:
    index = (key >> KEY_BITS - INDEX_BITS) * load(workspace, BUCKETS) >> INDEX_BITS
    return load(workspace, TABLE) + index * BUCKET_WORDS * 8


@inlined
def _own_entry(bucket: int, key: int) -> tuple[int, int]:
    """The position's slot and entry. The entry is 0 if there is none."""
    slot = lowest_bit(matching_slots(bucket, TAG, key << TAG_SHIFT) | 1 << BUCKET_WORDS - 1)
    # Read it again, whole: another thread may have replaced it.
    entry = load(bucket, slot)
    return slot, entry if entry & TAG == key << TAG_SHIFT else 0


@inlined
def known_bounds(workspace: int, key: int) -> tuple[int, int]:
    entry = _own_entry(bucket_of(workspace, key), key)[1]
    return entry & BOUND, ~entry >> UPPER_SHIFT & BOUND


@inlined
def record(workspace: int, key: int, lower: int, upper: int, nodes: int) -> None:
    """Tighten the position's own entry, or else replace the one that took least effort."""
    bucket = bucket_of(workspace, key)
    slot, old = _own_entry(bucket, key)
    cheapest = least_slot(bucket, EFFORT << EFFORT_SHIFT)
    effort = max(min(bit_length(nodes), EFFORT), old >> EFFORT_SHIFT & EFFORT)
    bounds = max(BOUND - upper, old >> UPPER_SHIFT & BOUND) << UPPER_SHIFT | max(lower, old & BOUND)
    store(bucket, slot if old else cheapest, key << TAG_SHIFT | effort << EFFORT_SHIFT | bounds)
