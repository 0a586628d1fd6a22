"""Numba's cache, made to survive its files. Numba's own raises on every load of a damaged one."""

import hashlib
import pickle
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from numba.core.caching import FunctionCache
from numba.core.serialize import dumps


class CheckedCache(FunctionCache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file: Any = _CheckedFiles(self._cache_file)


class _CheckedFiles:
    """A kernel's index and data files. What cannot be read is a miss, and is compiled again."""

    def __init__(self, files: Any) -> None:
        self._files = files

    def load(self, key: object) -> object:
        try:
            if (entry := self._files.load(key)) is None:
                return None
            digest, content = entry
            # Damaged machine code would load, and then crash or give wrong answers.
            if digest != hashlib.sha256(content).digest():
                return None
            saved_key, data = pickle.loads(content)
        except Exception:  # Unpickling a damaged file can raise anything.
            return None
        return data if saved_key == key else None

    def save(self, key: object, data: object) -> None:
        content = dumps((key, data))
        entry = hashlib.sha256(content).digest(), content
        # On a full disk the kernel still runs, and the next process compiles it again.
        with suppress(OSError):
            try:
                self._files.save(key, entry)
            except Exception:  # Saving reads the index first.
                self.flush()
                self._files.save(key, entry)

    def flush(self) -> None:
        self._files.flush()
