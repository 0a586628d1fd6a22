"""The code that opens a puzzle on a site."""

import math
from functools import lru_cache
from typing import Any

from generator.books.drawings import MM
from puzzles.svg import element

_QR_MODULE = 0.33 * MM
_QR_QUIET_MODULES = 4


def code_fields(link: str) -> dict[str, Any] | None:
    if not link:
        return None
    svg, side = qr_code(link)
    return {"svg": svg, "width": side, "height": side, "link": link}


@lru_cache(maxsize=2048)
def qr_code(link: str) -> tuple[str, float]:
    """The picture and its side. Blank paper makes up the rest of the quiet zone on the right."""
    import segno

    # Any mask scans, and trying all eight would take most of a book's time.
    matrix = segno.make_qr(link, error="l", mask=2).matrix
    runs = []
    for y, row in enumerate(matrix):
        x = 0
        for run in bytes(row).split(b"\0"):
            if run:
                runs.append(f"M{x} {y}h{len(run)}v1h-{len(run)}z")
            x += len(run) + 1
    side = len(matrix) + 2 * _QR_QUIET_MODULES
    box = f"{-2 * _QR_QUIET_MODULES} {-_QR_QUIET_MODULES} {side} {side}"
    modules = element("path", d="".join(runs))
    svg = element("svg", modules, xmlns="http://www.w3.org/2000/svg", viewBox=box)
    return svg, math.ceil(side * _QR_MODULE)
