"""Telling how text was saved.

Detection libraries need more than a title to go on, and take "Ångström" for Chinese. So bytes that
are not UTF-8 are Western unless they hold what Western text never does.
"""

import codecs
import re
from contextlib import suppress

UTF_8 = "utf-8"
#: Latin-1 plus the quotes and dashes that Windows editors write.
WESTERN = "cp1252"
#: As Windows writes it.
SHIFT_JIS = "cp932"

_MARKED_ENCODINGS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UNUSED_IN_WESTERN = re.compile(rb"[\x81\x8d\x8f\x90\x9d]")
_KANA_OR_FULL_WIDTH = re.compile("[\u3041-\u30ff\uff01-\uff5e]")
# The ’s of "Tom’s" is a kanji too, but one that stands within a word.
_KANJI_WORD = re.compile("(?<![A-Za-z\u4e00-\u9fff])[\u4e00-\u9fff]{2,}+(?![A-Za-z])")
_DASHES_AND_BULLETS = b"\x95\x96\x97"
_ACCENTED_WORD = re.compile(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]")
_WORD_WITHOUT_ASCII = re.compile(rb"(?=[\xa1-\xbf]{0,3}[\xc0-\xff])[\xa1-\xff]{4,}")
_SURELY_ANOTHER_SCRIPT = 8


def wide_encoding(start: bytes) -> str | None:
    """Name the UTF-16 or UTF-32 encoding of a file that begins with these bytes, if it has one."""
    for mark, encoding in _MARKED_ENCODINGS:
        if start.startswith(mark):
            return encoding
    if len(start) >= 2 and (start[0] == 0) != (start[1] == 0):
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return None


def byte_encoding(data: bytes) -> str:
    """`UTF_8`, `SHIFT_JIS` or, failing both, `WESTERN`."""
    with suppress(UnicodeDecodeError):
        data.decode()
        return UTF_8
    with suppress(UnicodeDecodeError):
        text = data.decode(SHIFT_JIS)
        if _UNUSED_IN_WESTERN.search(data) or _reads_as_japanese(text):
            return SHIFT_JIS
    return WESTERN


def is_another_script(data: bytes) -> bool:
    """Whether the Western reading is surely nonsense, as that of Cyrillic or Chinese is."""
    if _UNUSED_IN_WESTERN.search(data):
        return True
    letters = sum(map(len, _WORD_WITHOUT_ASCII.findall(data)))
    return letters >= _SURELY_ANOTHER_SCRIPT and not _ACCENTED_WORD.search(data)


def _reads_as_japanese(text: str) -> bool:
    if _KANA_OR_FULL_WIDTH.search(text):
        return True
    words = (word[0].encode(SHIFT_JIS) for word in _KANJI_WORD.finditer(text))
    # Common kanji begin below 0xA0. Those above are rare, and are what accented letters become.
    return any(max(word[::2]) < 0xA0 and word.strip(_DASHES_AND_BULLETS) for word in words)
