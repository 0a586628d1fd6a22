"""The numbers and memory that the kernels share with Python. Reading this does not load Numba.

A row is one integer with a byte for each pit, pit 1 lowest. A position is two rows, `mine` and
`theirs`. The stores are left out, since they change nothing in the play to come.

A position's share is how many of the seeds in play its mover ends up with under best play. The
search asks whether the share reaches a `need`.
"""

from itertools import accumulate

PITS = 6
ROW_BITS = 8 * PITS
ROW_MASK = (1 << ROW_BITS) - 1
#: One seed in each pit. A row times this has the running totals of its pits.
ONES = ROW_MASK // 255

#: The most seeds in play for which every position has a key of its own.
MOST_IN_PLAY = 100
MAX_ENDGAME_SEEDS = 30
#: What a search gives in place of a share when it reaches its node limit.
STOPPED = 1000

BUCKET_WORDS = 8
BUSY_BITS = 14
#: In the database, a share is this many steps at most above its block's floor.
TOP_CODE = 15

#: A line of the log that the network is fitted to.
LOG_FIELDS = ("mine", "theirs", "need", "share", "nodes")

#: A thread's workspace starts with these words. The first five hold addresses.
TABLE, BUSY, NETWORK, ENDGAMES, LOG = range(5)
BUCKETS, ENDGAME_SEEDS, TAKES_ALONE, NODES, NODE_LIMIT, LOGGED, LOG_ROOM, NOISE = range(5, 13)
TUNE = 16

#: Then come these look-up tables, which `lookups.py` fills and describes.
SOWINGS, BINOMIALS, BLOCKS, ROW_RANKS, WORKSPACE_WORDS = accumulate(
    [32, 2 * 8 * (MOST_IN_PLAY + 1), 2 * PITS * 128, 2 * 32 * 32, 3 * 256 * 32]
)
