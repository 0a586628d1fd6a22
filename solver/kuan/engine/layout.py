"""The numbers and memory that the kernels share with Python. Reading this does not load Numba.

A position is one integer of two halves. The opponent's stock follows from the rest.

    bits  57..54        53..29       28..25        24..0
          mover's blue  blue cells   mover's red   red cells

A move is its cell, plus 32 for blue. A set of moves has one bit for each.

A score says who wins and how early in the game, so it means the same at every depth of a search:
10 for a win with the board's first or second stone, down to 1 for a win with the 19th or 20th.
It is positive if the mover wins, negative if the opponent does, and never 0.
"""

STOCK_SHIFT = 25
HALF_BITS = 29
BOARD = (1 << STOCK_SHIFT) - 1
HALF = (1 << HALF_BITS) - 1
BLUE_MOVE = 32
ALL_STONES = 20

#: What a search gives in place of a score when it reaches its node limit.
STOPPED = 99
#: What `expand` gives in place of a count when a move wins at once.
WON = -1

LANES = 8
WORD_BYTES = 8
LANE_BYTES = 4
BUCKET_WORDS = 8
BUSY_BITS = 8
BUSY_WORDS = ALL_STONES + 1 << BUSY_BITS

#: A frame lists the moves of one position. It has these rows of 32-bit numbers, and a column for
#: each move: the move, the halves of the position after it, the replies worth trying, its rank.
MOVE, RED_HALF, BLUE_HALF, RED_REPLIES, BLUE_REPLIES, RANK = range(6)
FRAME_ROWS = 6
COLUMNS = 64
#: A rank ends in its column's number. Rank 0 marks a move that is not to be tried.
COLUMN_BITS = 6

#: The networks that order moves. Each has a row for each feature and then one for the bias, with a
#: weight for each unit.
NETWORK_COUNT = 5
FEATURES = 25
UNITS = 16
NETWORK_BYTES = (FEATURES + 1) * UNITS * LANE_BYTES

#: The words of a thread's workspace. The first five hold addresses.
TABLE, BUSY, NETWORKS, IMAGES, FEATURE_ROWS, BUCKETS, NODES, NODE_LIMIT = range(8)
