"""From the name of a body or heading font to a family that Typst will know, with its files."""

import re
from pathlib import Path

from generator.books.fonts import (
    BUILT_IN,
    LARGEST_FILE,
    Font,
    Typeface,
    find_fonts,
    font_folders,
    read_font,
)
from puzzles.errors import InputError
from puzzles.typed import keyword

_BOLD = 600
_MOST_NEIGHBOURS = 40


def find_typeface(name: str, key: str, *, with_emphasis: bool) -> tuple[Typeface, list[Font]]:
    """`with_emphasis` adds to a file the bold and italic files of its family that lie beside it."""
    if built_in := next((each for each in BUILT_IN if keyword(each.family) == keyword(name)), None):
        return built_in, []
    import typst

    fonts = find_fonts([name], key)
    is_file = Path(name).is_file()
    paths = [font.path for font in fonts]
    paths += _neighbours(Path(name)) if is_file and with_emphasis else []
    with font_folders(paths) as folders:
        found = typst.Fonts(False, False, list(folders)).fonts()
    faces = [(paths[int(Path(str(face.path)).stem)], face) for face in found]
    named = [face for path, face in faces if path == paths[0]]
    if not named:
        raise InputError(f"{key}: {paths[0]} is a font that the typesetter cannot use")
    family = named[0].family if is_file else name
    faces = [(path, face) for path, face in faces if face.family.lower() == family.lower()]
    bold = {path for path, face in faces if face.weight >= _BOLD}
    italic = {path for path, face in faces if face.style != "normal"}
    plain = [font for font in fonts if font.path not in bold | italic] or fonts
    if is_file:
        fonts += [read_font(path, key) for path in sorted((bold | italic) - {paths[0]})]
    width = max(font.letter_width for font in plain)
    return Typeface(family, width, bool(bold), bool(italic)), fonts


def _neighbours(path: Path) -> list[Path]:
    """Such as Lora-Italic.ttf beside Lora-Regular.ttf, or georgiab.ttf beside georgia.ttf."""
    start = re.split(r"[-_\[ ]|regular", path.stem.lower())[0]
    alike = (
        other
        for other in sorted(path.parent.iterdir())
        if other.suffix == path.suffix and other.stem.lower().startswith(start) and other != path
    )
    usable = [each for each in alike if each.is_file() and each.stat().st_size <= LARGEST_FILE]
    return sorted(usable, key=lambda other: len(other.name))[:_MOST_NEIGHBOURS]
