"""Memory for the compiled searches."""

import os
import re
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from puzzles.errors import InputError

CACHE_LINE_BYTES = 64
#: A table is indexed by 30 bits, and has a cache line for each bucket.
MAX_TABLE_MB = CACHE_LINE_BYTES << 30 >> 20


def aligned_words(count: int) -> NDArray[np.int64]:
    """Zeros from the start of a cache line. NumPy asks for huge pages if there are many."""
    memory = np.zeros(count + CACHE_LINE_BYTES // 8, np.int64)
    first = -memory.ctypes.data % CACHE_LINE_BYTES // memory.itemsize
    return memory[first : first + count]


def new_table(table_mb: int) -> NDArray[np.int64]:
    if not 1 <= table_mb <= MAX_TABLE_MB:
        raise InputError(f"the table must have 1 to {MAX_TABLE_MB:,} MiB, not {table_mb:,}")
    try:
        return aligned_words((table_mb << 20) // 8)
    except MemoryError as error:
        raise InputError(f"there is not enough memory for a table of {table_mb:,} MiB") from error


def free_memory() -> int | None:
    """The most bytes that this process could fill, as far as the system says."""
    limits = []
    with suppress(AttributeError, OSError, ValueError):
        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    with suppress(OSError):
        if found := re.search(r"MemAvailable:\s*(\d+) kB", Path("/proc/meminfo").read_text()):
            limits.append(int(found[1]) << 10)
    with suppress(OSError, ValueError):
        limits.append(int(Path("/sys/fs/cgroup/memory.max").read_text()))  # A container's limit.
    return min(limits, default=None)
