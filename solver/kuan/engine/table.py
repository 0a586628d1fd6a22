"""The transposition table: bounds on the scores of positions, shared by every depth and thread.

An entry is one word, so that no thread can see half of it. Zero bounds nothing.

    bits  61..16   15..10           9..5           4..0
          tag      log2 of effort   16 − upper     16 + lower

A key is a position's least image multiplied by an odd number, which loses nothing. Its high bits
choose a bucket of one cache line. A table of 1 MiB or more leaves each bucket under 2**46
consecutive keys, which all differ in their low 46 bits, the tag. So there are no false hits.
"""

from solver.intrinsics import bit_length, count, inlined, load, store
from solver.kuan.engine.lanes import Word, lanewise, union
from solver.kuan.engine.layout import (
    BOARD,
    BUCKET_WORDS,
    BUCKETS,
    HALF,
    HALF_BITS,
    IMAGES,
    TABLE,
    WORD_BYTES,
)

KEY_BITS = 2 * HALF_BITS
INDEX_BITS = 30
SCRAMBLER = 0x278DDE6E5FD29F1
TAG = (1 << 46) - 1
TAG_SHIFT, EFFORT_SHIFT, UPPER_SHIFT = 16, 10, 5
EFFORT, BOUND, NO_BOUND = 63, 31, 16


@lanewise
def _least_image(position: Word, images: Word) -> Word:
    """The least of the position's sixteen images. The lanes are the square's symmetries."""
    red, blue = (
        union(images.look_up(32 * row, position, half + 5 * row, 5) for row in range(5))
        | position.spread(half) & (HALF ^ BOARD)
        for half in (0, HALF_BITS)
    )
    high = red.at_most(blue).least()
    tied = red.at_most(blue).equals(high.spread())
    return (red.at_least(blue) | ~tied).least().joined(high, HALF_BITS)


@inlined
def stone_count(position: int) -> int:
    return count((position | position >> HALF_BITS) & BOARD)


@inlined
def key_of(workspace: int, position: int) -> int:
    return _least_image(position, load(workspace, IMAGES)) * SCRAMBLER & (1 << KEY_BITS) - 1


@inlined
def bucket_of(workspace: int, key: int) -> int:
    index = (key >> KEY_BITS - INDEX_BITS) * load(workspace, BUCKETS) >> INDEX_BITS
    return load(workspace, TABLE) + index * BUCKET_WORDS * WORD_BYTES


@inlined
def known_bounds(workspace: int, key: int) -> tuple[int, int]:
    bucket, found = bucket_of(workspace, key), 0
    for slot in range(BUCKET_WORDS):
        entry = load(bucket, slot)
        found = entry if entry >> TAG_SHIFT == key & TAG else found
    return (found & BOUND) - NO_BOUND, NO_BOUND - (found >> UPPER_SHIFT & BOUND)


@inlined
def record(workspace: int, key: int, lower: int, upper: int, nodes: int) -> None:
    """Overwrite the position's own entry, or else the one that took least effort."""
    bucket, effort = bucket_of(workspace, key), bit_length(nodes)
    cheapest = (EFFORT + 1) * BUCKET_WORDS
    for slot in range(BUCKET_WORDS):
        entry = load(bucket, slot)
        worth = entry >> EFFORT_SHIFT & EFFORT
        if entry >> TAG_SHIFT == key & TAG:
            effort, worth = max(effort, worth), -1
        cheapest = min(cheapest, worth * BUCKET_WORDS + slot)
    bounds = NO_BOUND - upper << UPPER_SHIFT | NO_BOUND + lower
    entry = (key & TAG) << TAG_SHIFT | effort << EFFORT_SHIFT | bounds
    store(bucket, cheapest & BUCKET_WORDS - 1, entry)
