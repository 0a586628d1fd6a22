"""Running Typst. Templates receive JSON, so no text is ever read as markup."""

import json
import re
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from generator.books.fonts import FOLDER, Font
from generator.books.paper import Style

TEMPLATES = Path(__file__).with_name("templates")

_PAGE_TREE = re.compile(rb"/Type\s*/Pages\s*/Count (\d+)\s*/Kids")


def typeset(
    template: str,
    data: Mapping[str, Any],
    style: Style,
    fonts: Sequence[Font] = (),
    *,
    dots_per_inch: int | None = None,
) -> bytes:
    """A PDF, or with `dots_per_inch` a PNG of the first page."""
    import typst

    with TemporaryDirectory(prefix="trikuan-fonts-") as folder:
        # Typst reads fonts by the folder, and falls back on them in its own order.
        for index, font in enumerate(fonts):
            shutil.copyfile(font.path, Path(folder, f"{index}.ttf"))
        result, warnings = typst.compile_with_warnings(
            str(TEMPLATES / f"{template}.typ"),
            font_paths=[str(FOLDER), folder],
            ignore_system_fonts=True,
            sys_inputs={"style": json.dumps(style.fields()), "data": json.dumps(data)},
            format="png" if dots_per_inch else "pdf",
            ppi=dots_per_inch,
            timestamp=0,
            pdf_tags=not style.for_print,
        )
    if warnings:
        # Such as a layout that did not settle, whose page references cannot be trusted.
        raise RuntimeError(f"Typst warned about {template}.typ: {warnings[0].diagnostic}")
    return result[0] if isinstance(result, list) else result


def page_count(pdf: bytes) -> int:
    """Typst writes the page tree before anything that holds a user's text."""
    tree = _PAGE_TREE.search(pdf)
    if not tree:
        raise RuntimeError("Typst wrote a PDF whose page tree cannot be found")
    return int(tree[1])
