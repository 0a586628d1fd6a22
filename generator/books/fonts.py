"""The fonts of a book, and whether they can print its text.

Unless the author chooses others, body text is Libertinus Serif, which comes with Typst, and
headings are Inter. Inter and the Japanese fonts ship here, and stand in for whatever another font
lacks, so what they and the user's own fonts cover is what can be printed.
"""

import shutil
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from puzzles.error_places import at_place
from puzzles.errors import InputError
from puzzles.files import writing_temporary_files
from puzzles.language import Phrase, in_a_row, phrase

FOLDER = Path(__file__).with_name("fonts")
JAPANESE_FOLDER = FOLDER / "japanese"
#: Typst holds a font whole. A collection for Chinese, Japanese and Korean takes half of this.
LARGEST_FILE = 256 * 2**20
NAME_A_FONT = phrase("Name another font with --font, or with `fonts` in the spec")

_EMBEDDING_BITS, _NO_EMBEDDING = 0x000F, 0x0002
_CHARACTERS_SHOWN = 5
_SAMPLE = "Win in three moves, whatever your opponent plays. Lay all the pieces on the board."
#: Lines are counted by their letters, and some letters are wider than the sample's.
_WIDTH_MARGIN = 1.08


class Font(NamedTuple):
    path: Path
    characters: frozenset[int]
    #: More than a letter's mean width, in ems.
    letter_width: float


class Typeface(NamedTuple):
    family: str
    letter_width: float
    has_bold: bool = True
    has_italic: bool = True


SERIF, SANS = Typeface("Libertinus Serif", 0.44), Typeface("Inter", 0.53)
#: Their widths are those of notation, which is most of the Latin text in a Japanese book.
MINCHO = Typeface("Trikuan Mincho", 0.6, has_bold=False, has_italic=False)
GOTHIC = Typeface("Trikuan Gothic", 0.6, has_italic=False)
#: Those that every installation has.
BUILT_IN = (SERIF, SANS, Typeface("New Computer Modern", 0.5), MINCHO, GOTHIC)


def find_fonts(names: Iterable[str], key: str = "fonts") -> list[Font]:
    """Each name is a font file or an installed family. `key` is the spec's, for errors."""
    return [read_font(path, key) for name in names for path in _files(name, key)]


@contextmanager
def font_folders(paths: Sequence[Path]) -> Iterator[list[str]]:
    """Typst reads fonts by the folder. Each file is copied to one, named by its place here."""
    if not paths:
        yield []
        return
    with writing_temporary_files(), TemporaryDirectory(prefix="trikuan-fonts-") as folder:
        for index, path in enumerate(paths):
            shutil.copyfile(path, Path(folder, f"{index}.ttf"))
        yield [folder]


def require_printable(texts: Mapping[str, str], fonts: Sequence[Font], advice: Phrase) -> None:
    """Typst prints a missing character as a box without a word, so look first."""
    for key, text in texts.items():
        if lacking := unprintable(text, fonts):
            fault = phrase(
                "the fonts lack {characters}. {advice}",
                characters=with_codes(lacking),
                advice=advice,
            )
            raise InputError(at_place(key, fault))


def unprintable(text: str, fonts: Sequence[Font]) -> list[str]:
    if text.isascii():
        return []
    covered = [_shipped(FOLDER), *(font.characters for font in fonts)]
    return [
        character
        for character in dict.fromkeys(text)
        if not any(ord(character) in each for each in covered)
        and not _is_invisible(character)
        and ord(character) not in _shipped(JAPANESE_FOLDER)
    ]


def with_codes(characters: Sequence[str]) -> str:
    return in_a_row(*(f"{each} (U+{ord(each):04X})" for each in characters[:_CHARACTERS_SHOWN]))


def _is_invisible(character: str) -> bool:
    return character in "\n\u200b\u200c\u200d\u200e\u200f\u2060\xad" or unicodedata.name(
        character, ""
    ).startswith("VARIATION SELECTOR")


@cache
def _shipped(folder: Path) -> frozenset[int]:
    faces = (read_font(path, "fonts") for path in folder.glob("*.otf"))
    return frozenset.intersection(*(face.characters for face in faces))


def _files(name: str, key: str) -> list[Path]:
    if Path(name).is_file():
        return [Path(name)]
    import typst

    installed = typst.Fonts(include_embedded_fonts=False).fonts()
    paths = {font.path for font in installed if font.family.lower() == name.lower()}
    if not (files := sorted(Path(path) for path in paths if path)):
        raise InputError(f"{key}: '{name[:200]}' is neither a file nor an installed font family")
    return files


def read_font(path: Path, key: str) -> Font:
    from fontTools.ttLib import TTFont

    if path.stat().st_size > LARGEST_FILE:
        raise InputError(f"{key}: {path} is larger than the limit of {LARGEST_FILE:,} bytes")
    try:
        with path.open("rb") as stream:
            font = TTFont(stream, fontNumber=0, lazy=True)
            glyphs, em = font.getBestCmap(), font["head"].unitsPerEm
            rights = font["OS/2"].fsType if "OS/2" in font else 0
            sample = (glyphs.get(ord(letter)) for letter in _SAMPLE)
            width = sum(font["hmtx"][glyph][0] / em if glyph else 0.5 for glyph in sample)
    except Exception as error:  # A damaged font fails in fontTools in many ways.
        raise InputError(f"{key}: {path} is not a TrueType or OpenType font") from error
    if font.flavor:
        raise InputError(f"{key}: {path} is a web font: use its .ttf or .otf form")
    if rights & _EMBEDDING_BITS == _NO_EMBEDDING:
        raise InputError(f"{key}: the licence of {path} forbids embedding it in a PDF")
    return Font(path, frozenset(glyphs), _WIDTH_MARGIN * width / len(_SAMPLE))
