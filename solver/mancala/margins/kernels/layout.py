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

#: Wider vectors slow the processor down while they start up, and gain nothing here.
VECTOR_BYTES = 32
BUCKET_WORDS = 8
BUSY_BITS = 14
RECENT_BITS = 12
#: In the database, a share is this many steps at most above its block's floor.
TOP_CODE = 15

#: The network's first layer adds up one row of weights for each input: the twelve pits, the need,
#: the seeds beyond the need, and the seeds above the database's. The inputs' rows come in order.
PIT_ROWS, COUNT_ROWS = 32, 128
INPUT_ROWS = (PIT_ROWS,) * (2 * PITS) + (COUNT_ROWS,) * 3
#: The units of each layer. The outputs are the log-odds that the mover reaches the need, then the
#: logs of the nodes that it takes to prove that they do, and that they do not. The fourth is spare.
LAYERS = (64, 16, 4)
#: What stands for 1 in a unit. In a later layer's weight, 1 is 2**WEIGHT_BITS.
UNIT, WEIGHT_BITS = 256, 9
#: A line of the log that the network is fitted to: mine, theirs, need, answer, nodes.
LOG_COLUMNS = 5

#: A thread's workspace starts with these words. The first six hold addresses.
TABLE, BUSY, NETWORK, ENDGAMES, UNITS_ADDRESS, LOG = range(6)
BUCKETS, ENDGAME_SEEDS, TAKES_ALONE, NODES, NODE_LIMIT, LOOKS_LEFT = range(6, 12)
LOGGED, LOG_ROOM, NOISE = range(12, 15)
#: Then come a layer's units, the table of recent positions, and the tables of `lookups.py`.
UNITS, RECENT, SOWINGS, BINOMIALS, BLOCKS, ROW_RANKS, WORKSPACE_WORDS = accumulate(
    [
        16,
        LAYERS[0] // 4,
        2 << RECENT_BITS,
        2 * 8 * (MOST_IN_PLAY + 1),
        2 * PITS * 128,
        2 * 32 * 32,
        3 * 256 * 32,
    ]
)
