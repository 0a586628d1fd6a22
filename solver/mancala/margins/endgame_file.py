"""The endgame database's file: built on first use, kept in the cache, and checked when loaded.

The file is a header and then four bits for each position, as `kernels/endgames.py` describes.
"""

import logging
import mmap
import os
import shutil
import struct
import time
import zlib
from contextlib import suppress
from io import BufferedReader
from pathlib import Path
from weakref import WeakValueDictionary

import numpy as np

from puzzles.errors import InputError
from puzzles.files import cause_of, replacing
from puzzles.mancala.board import Variant
from solver.jit import cache_folder
from solver.mancala.margins.endgame_build import Bytes, Progress, build
from solver.mancala.margins.lookups import position_count
from solver.search_memory import free_memory

FOLDER = "kalah-endgames"
MAGIC, VERSION = b"Trikuan\0", 1
#: The magic, the version, whether a lone seed is captured, the seeds, and a CRC-32 of the rest.
HEADER = struct.Struct("<8sH?BI")
#: Up to here, building takes about as long as reading a file would.
UNSAVED_SEEDS = 10
#: A draft this old was left by a process that was killed.
ABANDONED_SECONDS = 3600

_log = logging.getLogger(__name__)
_in_use: WeakValueDictionary[tuple[Variant, int], Bytes] = WeakValueDictionary()


def endgames(
    variant: Variant, seeds: int, progress: Progress | None = None, mapped: bool = False
) -> Bytes:
    """The database of up to so many seeds in play. Searches in one process share it.

    If it is `mapped`, so do processes. A copy of one's own is faster, for it gets huge pages.
    """
    codes = _in_use.get((variant, seeds))
    if codes is None:
        try:
            codes = _in_use[variant, seeds] = _load_or_build(variant, seeds, progress, mapped)
        except MemoryError as error:
            raise _too_large(seeds, "there is not enough memory for it") from error
    return codes


def byte_count(seeds: int) -> int:
    return (position_count(seeds) + 1) // 2


def file_of(variant: Variant, seeds: int) -> Path | None:
    folder = cache_folder(FOLDER) if seeds > UNSAVED_SEEDS else None
    return folder and folder / f"{variant}-{seeds}.bin"


def _load_or_build(variant: Variant, seeds: int, progress: Progress | None, mapped: bool) -> Bytes:
    if seeds <= UNSAVED_SEEDS:
        return build(variant, seeds)
    file, size = file_of(variant, seeds), byte_count(seeds)
    if file and (codes := _read(file, variant, seeds, mapped)) is not None:
        return codes
    _require_room(seeds, "memory to build", size + position_count(seeds), free_memory())
    if file:
        _remove_abandoned_drafts(file.parent)
        _require_room(seeds, f"disk in {file.parent}", size, shutil.disk_usage(file.parent).free)
    codes = build(variant, seeds, progress)
    try:
        if not file:
            raise InputError("no cache folder can be written")
        # Two processes that build at once each put a whole file in place, with the same bytes.
        with replacing(file) as stream:
            stream.write(_header(variant, seeds, codes))
            stream.write(codes.data)
    except InputError as error:
        _log.warning("The endgame database is not kept for next time: %s", error)
        return codes
    saved = _read(file, variant, seeds, mapped) if mapped else None
    return codes if saved is None else saved


def _read(file: Path, variant: Variant, seeds: int, mapped: bool) -> Bytes | None:
    size = byte_count(seeds)
    try:
        with file.open("rb") as stream:
            header = stream.read(HEADER.size)
            if len(header) == HEADER.size and _is_of_another_version(header):
                fault = "is from another version"
            elif os.fstat(stream.fileno()).st_size != HEADER.size + size:
                fault = "has the wrong length"
            else:
                _require_room(seeds, "memory", size, free_memory())
                codes = _mapped(stream) if mapped else _copied(stream, size)
                if header == _header(variant, seeds, codes):
                    return codes
                fault = "is damaged"
    except FileNotFoundError:
        return None
    except OSError as error:
        fault = f"cannot be read ({cause_of(error)})"
    _log.warning("The endgame database %s %s, so it is built again.", file, fault)
    return None


def _is_of_another_version(header: bytes) -> bool:
    magic, version, *_ = HEADER.unpack(header)
    return bool(magic == MAGIC and version != VERSION)


def _mapped(stream: BufferedReader) -> Bytes:
    memory = mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ)
    return np.frombuffer(memory, np.uint8, offset=HEADER.size)


def _copied(stream: BufferedReader, size: int) -> Bytes:
    codes = np.zeros(size, np.uint8)
    stream.readinto(codes.data)
    return codes


def _header(variant: Variant, seeds: int, codes: Bytes) -> bytes:
    takes_alone = variant is Variant.KALAH_EMPTY
    return HEADER.pack(MAGIC, VERSION, takes_alone, seeds, zlib.crc32(codes.data))


def _require_room(seeds: int, what: str, wanted: int, free: int | None) -> None:
    if free is not None and wanted > free:
        raise _too_large(
            seeds, f"it needs {-(-wanted >> 20):,} MiB of {what}, and {free >> 20:,} MiB are free"
        )


def _too_large(seeds: int, why: str) -> InputError:
    return InputError(f"an endgame database of {seeds} seeds is too large: {why}")


def _remove_abandoned_drafts(folder: Path) -> None:
    for draft in folder.glob(".*.part"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > ABANDONED_SECONDS:
                draft.unlink()
