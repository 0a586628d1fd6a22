"""Reading files however they were saved, and writing them whole or not at all."""

import codecs
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO

from puzzles.errors import InputError

STANDARD_STREAM = "-"

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def wide_encoding(start: bytes) -> str | None:
    """Name the UTF-16 or UTF-32 encoding of a file that begins with these bytes, if it has one."""
    for mark, encoding in _MARKED_ENCODINGS:
        if start.startswith(mark):
            return encoding
    if len(start) >= 2 and (start[0] == 0) != (start[1] == 0):
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return None


def decode(data: bytes) -> str:
    """Turn UTF-8, UTF-16 or Latin-1 into text with plain line ends and no byte-order mark."""
    if encoding := wide_encoding(data):
        text = data.decode(encoding, errors="replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text = data.decode()
        except UnicodeDecodeError:
            # Windows-1252 is Latin-1 plus the quotes and dashes that Windows editors write.
            text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")


def display_name(path: str | Path) -> str:
    return "standard input" if str(path) == STANDARD_STREAM else str(path)


@contextmanager
def reading(path: str | Path) -> Iterator[BinaryIO]:
    """Open a file, or standard input for `-`."""
    try:
        stream = nullcontext(sys.stdin.buffer) if path == STANDARD_STREAM else Path(path).open("rb")  # noqa: SIM115
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error
    with stream as opened:
        yield opened


def read_text(path: str | Path, max_bytes: int = 64 * 2**20) -> str:
    with reading(path) as stream:
        data = stream.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise InputError(f"{display_name(path)} is larger than the limit of {max_bytes:,} bytes")
    return decode(data)


@contextmanager
def replacing(path: str | Path) -> Iterator[BinaryIO]:
    """Write a file that takes the place of `path` only once the block has succeeded."""
    if path == STANDARD_STREAM:
        yield sys.stdout.buffer
        return
    try:
        if Path(path).exists() and not Path(path).is_file():
            # A pipe or a device must be written to, never replaced.
            with Path(path).open("wb") as stream:
                yield stream
            return
        target = Path(path).resolve()
        draft = target.with_name(f".{target.name}.{secrets.token_hex(4)}.part")
        try:
            with draft.open("xb") as stream:
                yield stream
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error


def write_file(path: str | Path, content: str | bytes) -> None:
    with replacing(path) as stream:
        stream.write(content.encode() if isinstance(content, str) else content)
