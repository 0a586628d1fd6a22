"""Running Typst. Templates receive JSON, so no text is ever read as markup."""

import json
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from generator.books.context import QUIET, BuildContext
from generator.books.fonts import FOLDER, Font
from generator.books.paper import Style
from generator.books.writing.template_words import WORDS
from puzzles.files import writing_temporary_files
from puzzles.language import said

TEMPLATES = Path(__file__).with_name("templates")

#: Typst holds a parsed SVG at many times its size, so a book with more figures than this has
#: them made into PDF plates first, this many at a time.
FIGURES_PER_PLATE = 300

#: Typst forgets what it has laid out only after this many compilations.
_CACHE_LIFE = 10
_PAGE_TREE = re.compile(rb"/Type\s*/Pages\s*/Count (\d+)\s*/Kids")
_PLATE_GROUP = re.compile(rb"/Group<</Type/Group/S/Transparency/I true/CS \d+ 0 R>>")


def typeset(
    template: str,
    data: Mapping[str, Any],
    style: Style,
    fonts: Sequence[Font] = (),
    *,
    dots_per_inch: int | None = None,
    context: BuildContext = QUIET,
) -> bytes:
    """A PDF, or with `dots_per_inch` a PNG of the first page."""
    with writing_temporary_files(), TemporaryDirectory(prefix="trikuan-book-") as name:
        folder = Path(name)
        for path in TEMPLATES.glob("*.typ"):
            shutil.copyfile(path, folder / path.name)
        # Typst reads fonts by the folder, and falls back on them in its own order.
        for index, font in enumerate(fonts):
            shutil.copyfile(font.path, folder / f"{index}.ttf")
        figures = list(_figures(data))
        plates = _make_plates(figures, folder, style, context)
        with context.progress("Typesetting", None):
            result = _compile(folder, template, _replaced(data, plates), style, dots_per_inch)
    if not plates:
        return result
    # Typst marks each plate as a transparency group, although nothing in it is transparent.
    # Spaces take the mark's place, so that no offset in the file changes.
    return _PLATE_GROUP.sub(lambda mark: b" " * len(mark[0]), result)


def page_count(pdf: bytes) -> int:
    """Typst writes the page tree before anything that holds a user's text."""
    tree = _PAGE_TREE.search(pdf)
    if not tree:
        raise RuntimeError("Typst wrote a PDF whose page tree cannot be found")
    return int(tree[1])


def _compile(
    folder: Path, template: str, data: object, style: Style, dots_per_inch: int | None = None
) -> bytes:
    import typst

    inputs = {"style": style.fields(), "words": said(WORDS, style.language), "data": data}
    result, warnings = typst.compile_with_warnings(
        str(folder / f"{template}.typ"),
        font_paths=[str(FOLDER), str(folder)],
        ignore_system_fonts=True,
        sys_inputs={name: json.dumps(value) for name, value in inputs.items()},
        format="png" if dots_per_inch else "pdf",
        ppi=dots_per_inch,
        timestamp=0,
        pdf_tags=not style.for_print and template != "plate",
    )
    no_fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False)
    for _ in range(_CACHE_LIFE + 1):
        typst.compile(b"", font_paths=no_fonts)
    if warnings:
        # Such as a layout that did not settle, whose page references cannot be trusted.
        raise RuntimeError(f"Typst warned about {template}.typ: {warnings[0].diagnostic}")
    return result[0] if isinstance(result, list) else result


def _figures(data: object) -> Iterator[dict[str, Any]]:
    if isinstance(data, dict) and "svg" in data:
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _figures(part)


def _make_plates(
    figures: list[dict[str, Any]], folder: Path, style: Style, context: BuildContext
) -> dict[int, dict[str, Any]]:
    """What takes the place of each figure, by the figure's identity."""
    plates: dict[int, dict[str, Any]] = {}
    if len(figures) <= FIGURES_PER_PLATE:
        return plates
    with context.progress("Drawing", len(figures)) as show:
        for start in range(0, len(figures), FIGURES_PER_PLATE):
            batch, name = figures[start : start + FIGURES_PER_PLATE], f"plate-{start}.pdf"
            (folder / name).write_bytes(_compile(folder, "plate", batch, style))
            for page, figure in enumerate(batch, 1):
                plates[id(figure)] = figure | {"svg": None, "plate": name, "page": page}
            show(start + len(batch))
    return plates


def _replaced(data: object, plates: Mapping[int, object]) -> object:
    if isinstance(data, dict):
        return plates.get(id(data)) or {key: _replaced(part, plates) for key, part in data.items()}
    return [_replaced(part, plates) for part in data] if isinstance(data, list) else data
