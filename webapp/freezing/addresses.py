"""How an address of the served site is written on a file host, and which file it names there.

served                               frozen                               file
/rules/GAME                          /rules/GAME/                         rules/GAME/index.html
/books/worksheet/DATE/G.pdf?size=S   /books/worksheet/DATE/G.S.pdf        the same
/api/v1/puzzles/ID/sheet.json?lang=L /api/v1/puzzles/ID/sheet.L.json      the same
"""

import re
from pathlib import PurePosixPath
from urllib.parse import unquote, urlsplit

_WITH_VARIANT = re.compile(r"\.(pdf|json)\?(?:size|lang)=([\w-]+)$")
_NAMED_BY_LANGUAGE = re.compile(r"/sheet\.([\w-]+)\.json$")
_NAMED_BY_SIZE = re.compile(r"\.(\w+)\.pdf$")


def frozen_address(served: str, root: str) -> str:
    parts = urlsplit(_WITH_VARIANT.sub(r".\2.\1", served))
    is_page = not PurePosixPath(unquote(parts.path).removeprefix(root)).suffix
    return parts._replace(path=parts.path.rstrip("/") + "/").geturl() if is_page else parts.geturl()


def served_address(path: str) -> str:
    """`path` is frozen, and below its language's front page."""
    address = _NAMED_BY_SIZE.sub(r".pdf?size=\1", path.rstrip("/"))
    return "/" + _NAMED_BY_LANGUAGE.sub(r"/sheet.json?lang=\1", address)


def file_of(path: str) -> str:
    return path if path and not path.endswith("/") else f"{path}index.html"
