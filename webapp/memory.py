"""Keeping the site's processes small, and telling their size."""

import ctypes
import mmap
import platform
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from puzzles.own_process import keep_numpy_to_one_thread

#: As glibc's `mallopt` numbers them.
_MMAP_THRESHOLD, _ARENA_MAX = -3, -8
_LARGE_BLOCK_BYTES = 2**18


def allocate_sparingly() -> None:
    """For a process that is ours alone.

    Left to itself, glibc keeps what each thread has freed, which adds a third to a book's memory.
    """
    keep_numpy_to_one_thread()
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_ARENA_MAX, 1)
        libc.mallopt(_MMAP_THRESHOLD, _LARGE_BLOCK_BYTES)


def do_without_pandas() -> None:
    """OR-Tools imports it, at 30 MB, only to offer models in tables. Ours are not."""
    sys.modules.setdefault("pandas", _OnlyClassNames("pandas"))


class _OnlyClassNames(ModuleType):
    """Enough for annotations and `isinstance`."""

    def __getattr__(self, name: str) -> type:
        if not name[0].isupper():
            raise AttributeError(f"the site's workers do without {self.__name__}.{name}")
        return type(name, (), {})


def own_megabytes() -> float:
    """Without the libraries' code, which processes share. Only Linux tells; elsewhere it is 0."""
    with suppress(OSError):
        _, resident, shared, *_ = map(int, Path("/proc/self/statm").read_bytes().split())
        return (resident - shared) * mmap.PAGESIZE / 1e6
    return 0
