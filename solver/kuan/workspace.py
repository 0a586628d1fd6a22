"""The words that one searching thread shares with the Python that drives it."""

TABLE, BUCKETS, NODES, NODE_LIMIT = range(4)
STOPPED = 99
