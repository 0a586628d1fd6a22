"""The fonts of a book, and whether they can print its text.

Body text is Libertinus Serif, which comes with Typst. Inter ships here, and stands in for
whatever Libertinus lacks, so what Inter and the user's own fonts cover is what can be printed.
"""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from puzzles.errors import InputError
from puzzles.language import Phrase, in_a_row, phrase

FOLDER = Path(__file__).with_name("fonts")
#: Typst holds a font whole. A collection for Chinese, Japanese and Korean takes half of this.
LARGEST_FILE = 256 * 2**20
NAME_A_FONT = phrase("Name another font with --font, or with `fonts` in the spec")

_EMBEDDING_BITS, _NO_EMBEDDING = 0x000F, 0x0002
_CHARACTERS_SHOWN = 5


class Font(NamedTuple):
    path: Path
    characters: frozenset[int]


def find_fonts(names: Iterable[str]) -> list[Font]:
    """Each name is a font file or an installed family."""
    return [_read(path) for name in names for path in _files(name)]


def require_printable(texts: Mapping[str, str], fonts: Iterable[Font], advice: Phrase) -> None:
    """Typst prints a missing character as a box without a word, so look first."""
    covered = _shipped().union(*(font.characters for font in fonts))
    for key, text in texts.items():
        lacking = [
            character
            for character in dict.fromkeys(text)
            if ord(character) not in covered and not _is_invisible(character)
        ]
        if lacking:
            shown = (f"{each} (U+{ord(each):04X})" for each in lacking[:_CHARACTERS_SHOWN])
            raise InputError(
                phrase(
                    "{key}: the fonts lack {characters}. {advice}",
                    key=key,
                    characters=in_a_row(*shown),
                    advice=advice,
                )
            )


def _is_invisible(character: str) -> bool:
    return character in "\n\u200b\u200c\u200d\u200e\u200f\u2060\xad" or unicodedata.name(
        character, ""
    ).startswith("VARIATION SELECTOR")


@cache
def _shipped() -> frozenset[int]:
    return frozenset.intersection(*(_read(path).characters for path in FOLDER.glob("*.otf")))


def _files(name: str) -> list[Path]:
    if Path(name).is_file():
        return [Path(name)]
    import typst

    installed = typst.Fonts(include_embedded_fonts=False).fonts()
    paths = {font.path for font in installed if font.family.lower() == name.lower()}
    if not (files := sorted(Path(path) for path in paths if path)):
        raise InputError(f"fonts: '{name[:200]}' is neither a file nor an installed font family")
    return files


def _read(path: Path) -> Font:
    from fontTools.ttLib import TTFont

    if path.stat().st_size > LARGEST_FILE:
        raise InputError(f"fonts: {path} is larger than the limit of {LARGEST_FILE:,} bytes")
    try:
        with path.open("rb") as stream:
            font = TTFont(stream, fontNumber=0, lazy=True)
            characters = frozenset(font.getBestCmap())
            rights = font["OS/2"].fsType if "OS/2" in font else 0
    except Exception as error:  # A damaged font fails in fontTools in many ways.
        raise InputError(f"fonts: {path} is not a TrueType or OpenType font") from error
    if font.flavor:
        raise InputError(f"fonts: {path} is a web font: use its .ttf or .otf form")
    if rights & _EMBEDDING_BITS == _NO_EMBEDDING:
        raise InputError(f"fonts: the licence of {path} forbids embedding it in a PDF")
    return Font(path, characters)
