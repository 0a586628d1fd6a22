"""Compiling kernels with Numba, into a cache that is never stale and never in the installation."""

import hashlib
import inspect
import os
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs

from puzzles.home import data_folder

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(signature: Any = None, **options: Any) -> Callable[[Function], Function]:
    """`numba.njit` without the GIL, cached where a folder can be written.

    Numba notices a change only in a kernel's own file, not in the kernels that it calls. So
    kernels that call each other share a package, and the cache is named after all of its source.
    """

    def compile_kernel(function: Function) -> Function:
        folder = _cache_folder(Path(inspect.getfile(function)).parent)
        previous, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder or "")
        try:
            compiled = numba.njit(signature, nogil=True, cache=bool(folder), **options)(function)
        finally:
            numba.config.CACHE_DIR = previous
        return cast(Function, compiled)

    return compile_kernel


@cache
def _cache_folder(package: Path) -> Path | None:
    source = b"".join(path.read_bytes() for path in sorted(package.glob("*.py")))
    name = f"{package.name}-{hashlib.sha256(source).hexdigest()[:16]}"
    preferred = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("trikuan")
    for folder in (Path(preferred) / name, data_folder() / "cache" / name):
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError:
            continue
        return folder
    return None
