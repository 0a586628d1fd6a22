"""Reading files however they were saved, and writing them whole or not at all."""

import codecs
import errno
import io
import os
import re
import secrets
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from pathlib import Path, PureWindowsPath
from typing import BinaryIO

from puzzles.charsets import byte_encoding, wide_encoding
from puzzles.errors import InputError

STANDARD_STREAM = "-"
DISK_FULL = "disk full"

_BLOCK_BYTES = 2**16
#: Bytes below "0" stand for themselves in every encoding that is read.
_UP_TO_A_SAFE_CUT = re.compile(rb".*[\x00-\x2f]", re.DOTALL)
_NOT_TEXT = {
    b"PK\x03\x04": "a spreadsheet, a document or a zip archive: save it as plain text or CSV",
    b"\xd0\xcf\x11\xe0": "a spreadsheet or a document: save it as plain text or CSV",
    b"{\\rtf": "rich text: save it as plain text",
    b"\xff\xd8\xff": "a picture, not text",
    b"\x89PNG": "a picture, not text",
    b"\x1f\x8b": "compressed: unpack it first",
}


def decode(data: bytes) -> str:
    """Turn a whole file into text with plain line ends and no byte-order mark."""
    encoding = wide_encoding(data)
    text = data.decode(encoding, errors="replace") if encoding else _decode_bytes(data)
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")


def display_name(path: str | Path) -> str:
    return "standard input" if str(path) == STANDARD_STREAM else str(path)


def real_path(path: str | Path) -> Path:
    # `Path.resolve` raises RuntimeError at a loop of links, where opening would name the cause.
    return Path(os.path.realpath(path))


def cause_of(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return DISK_FULL
    if error.errno == errno.EFBIG:
        return f"{DISK_FULL}, or a limit on the size of files was reached"
    return error.strerror or str(error)


def cause_in_sqlite(error: Exception) -> str | None:
    """The words for an error of SQLite's that means a full disk, or may."""
    # SQLite reports a quota or a limit on file size as it does a failing disk.
    causes = {"SQLITE_FULL": DISK_FULL, "SQLITE_IOERR_WRITE": f"{DISK_FULL}, or failing"}
    return causes.get(getattr(error, "sqlite_errorname", ""))


def draft_of(target: Path) -> Path:
    """A new name beside a file, for writing what will replace it."""
    return target.with_name(f".{target.name[:50]}.{secrets.token_hex(4)}.part")


@contextmanager
def reading(path: str | Path) -> Iterator[BinaryIO]:
    """Open a file, or standard input for `-`."""
    try:
        if path != STANDARD_STREAM:
            with Path(path).open("rb") as stream:
                yield stream
        elif sys.stdin is None:
            raise InputError("cannot read standard input: it is closed")
        else:
            yield sys.stdin.buffer
    except OSError as error:
        cause = _why_absent(str(path)) or cause_of(error)
        raise InputError(f"cannot read {display_name(path)}: {cause}") from error


def read_bytes(path: str | Path, max_bytes: int) -> bytes:
    data = io.BytesIO()
    with reading(path) as stream:
        while block := stream.read(_BLOCK_BYTES):
            data.write(block)
            require_small(data.tell(), max_bytes, path)
    return data.getvalue()


def require_small(size: int, max_bytes: int, path: str | Path) -> None:
    if size > max_bytes:
        raise InputError(f"{display_name(path)} is larger than the limit of {max_bytes:,} bytes")


def read_text(path: str | Path, max_bytes: int = 64 * 2**20) -> str:
    data = read_bytes(path, max_bytes)
    require_text(data, path)
    return decode(data)


def read_chunks(path: str | Path) -> Iterator[str]:
    """The text that `read_text` gives, a little at a time, however long the file or its lines."""
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    with reading(path) as stream:
        first = stream.read(_BLOCK_BYTES)
        require_text(first, path)
        blocks = chain([first], iter(partial(stream.read, _BLOCK_BYTES), b""))
        encoding = wide_encoding(first)
        for text in codecs.iterdecode(blocks, encoding, "replace") if encoding else _texts(blocks):
            yield line_ends.decode(text).replace("\ufeff", "")
    yield line_ends.decode("", final=True)


def require_text(start: bytes, path: str | Path) -> None:
    for signature, what in _NOT_TEXT.items():
        if start.startswith(signature):
            raise InputError(f"{display_name(path)} is {what}")


@contextmanager
def writing_to(what: str | Path) -> Iterator[None]:
    """Turn a failure to write into an error that names the place and the cause."""
    try:
        yield
    except BrokenPipeError:
        # The reader has all that it wants, as `head` has.
        raise
    except OSError as error:
        raise InputError(f"cannot write {what}: {cause_of(error)}") from error


@contextmanager
def writing_temporary_files() -> Iterator[None]:
    try:
        folder = tempfile.gettempdir()
    except FileNotFoundError as error:
        # Python tries a small file in each usual folder, and does not say why they all failed.
        raise InputError(
            f"cannot write temporary files: {DISK_FULL}, or read-only: set TMPDIR to another folder"
        ) from error
    with writing_to(f"temporary files in {folder}"):
        yield


@contextmanager
def replacing(path: str | Path, before: Callable[[], object] | None = None) -> Iterator[BinaryIO]:
    """Write a file that takes the place of `path` only once the block has succeeded.

    `before` is called when the new file is complete, just before an old one would be lost.
    """
    if path == STANDARD_STREAM:
        with writing_to("standard output"):
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
        return
    with writing_to(path):
        if Path(path).exists() and not Path(path).is_file():
            # A pipe or a device must be written to, never replaced.
            with Path(path).open("wb") as stream:
                yield stream
            return
        target = real_path(path)
        draft = draft_of(target)
        try:
            with draft.open("xb") as stream:
                yield stream
            if target.exists():
                shutil.copymode(target, draft)
                if before:
                    before()
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def write_file(
    path: str | Path, content: str | bytes, before: Callable[[], object] | None = None
) -> None:
    with replacing(path, before) as stream:
        stream.write(content.encode() if isinstance(content, str) else content)


def _decode_bytes(data: bytes) -> str:
    data = data.removeprefix(codecs.BOM_UTF8)
    return data.decode(byte_encoding(data), errors="replace")


def _texts(blocks: Iterator[bytes]) -> Iterator[str]:
    """Each line is decoded alone, since a file may be several that were joined."""
    rest = b""
    for block in blocks:
        whole = _UP_TO_A_SAFE_CUT.match(block)
        cut = whole.end() if whole else len(block)
        data, rest = rest + block[:cut], block[cut:]
        lines = [data] if data.isascii() else data.splitlines(keepends=True)
        yield "".join(map(_decode_bytes, lines))
    yield _decode_bytes(rest)


def _why_absent(path: str) -> str | None:
    if os.path.lexists(path):
        return None
    if os.name != "nt" and re.match(r"[A-Za-z]:[\\/]|\\\\", path):
        return (
            "it is a Windows path, and this is not Windows: copy "
            f"{PureWindowsPath(path).name} here and name the copy"
        )
    if home := next((part for part in Path(path).parts[:-1] if part.startswith("~")), None):
        return f"there is no folder {home}: write the path in full"
    return None
