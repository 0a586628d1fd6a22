"""How wide a text is, and where its lines would break, estimated without its font."""

import re
import textwrap
import unicodedata

#: For a pattern's set: kana, kanji, their punctuation, and the full- and half-width forms.
JAPANESE = "\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff9f\U00020000-\U0003ffff"

_OPENS = "(\uff08「『【〈《\u3014\uff3b"
#: No line begins with one of these.
_CLOSES = "、。・ー々…\uff09」』】〉》\u3015\uff3d\uff0c\uff0e\uff1a\uff1b\uff01\uff1f\u301c"
_SMALL_KANA = "ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
_UNBROKEN = re.compile(
    rf"[{_OPENS}]*(?:[!-~\xa0-\u2025]+|\S)[{_CLOSES}{_SMALL_KANA}]*[^\S\xa0]*|\s"
)
#: Japanese has a quarter of an em on each side of a Latin word or a number.
_LATIN_RUN, _AROUND_LATIN = re.compile(r"[A-Za-z0-9]+"), 0.5
_LABEL_LETTERS = (
    dict.fromkeys("ijl I", 0.25) | dict.fromkeys("frt", 0.37) | dict.fromkeys("mwMW", 0.86)
)


def has_wide(text: str) -> bool:
    return not text.isascii() and any(map(_is_wide, text))


def ems(text: str, letter: float, wide: float = 1) -> float:
    """`letter` is the mean width of the characters that are not full-width."""
    count = 0 if text.isascii() else sum(map(_is_wide, text))
    return wide * count + letter * (len(text) - count)


def label_ems(text: str) -> float:
    """Closer than `ems`, for a few words in a diagram's sans-serif type."""
    return sum(
        1 if _is_wide(each) else _LABEL_LETTERS.get(each, 0.66 if each.isupper() else 0.57)
        for each in text
    )


def wrapped(text: str, width: float, letter: float) -> list[str]:
    """The lines of a text in a width of so many ems."""
    if not has_wide(text):
        return textwrap.wrap(text, max(1, int(width / letter)), break_on_hyphens=False)
    lines, left = list[str](), 0.0
    for run in _UNBROKEN.findall(text):
        around = _AROUND_LATIN * bool(_LATIN_RUN.search(run))
        is_long = ems(run, letter) + around > width
        for part in run if is_long else [run]:
            if (length := ems(part, letter) + (0 if is_long else around)) > left:
                lines.append("")
                left = width
            lines[-1] += part
            left -= length
    return [line.strip() for line in lines]


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in ("W", "F")
