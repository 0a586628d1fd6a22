"""Telling the formats apart by their content."""

import re

from puzzles.errors import InputError
from puzzles.files import decode
from puzzles.language import (
    phrase,
)
from puzzles.record_files import JSON_START
from puzzles.trigon.formats.blksgf import read_blksgf
from puzzles.trigon.formats.grid import looks_like_a_grid, read_grid
from puzzles.trigon.formats.json_pieces import read_json
from puzzles.trigon.formats.photo import is_photo
from puzzles.trigon.formats.sgf import TREE_START
from puzzles.trigon.formats.sheet import looks_like_a_sheet, read_sheet
from puzzles.trigon.transcript import Transcript
from puzzles.typed import narrow

#: A whole game takes 2 kB.
MAX_BYTES = 2**20

_GAME_PROPERTY = re.compile(r"\bGM\s*+\[", re.IGNORECASE)


def read_transcript(content: str | bytes) -> Transcript:
    if isinstance(content, bytes) and is_photo(content):
        raise InputError(
            phrase("this is a picture: check it first, and give the grid that is read")
        )
    if len(content) > MAX_BYTES:
        raise InputError(
            phrase("the file is larger than the limit of {limit} bytes", limit=MAX_BYTES)
        )
    text = decode(content if isinstance(content, bytes) else content.encode(errors="replace"))
    start = text.lstrip()
    if not start:
        raise InputError(phrase("the file is empty"))
    if JSON_START.match(text):
        return read_json(text)
    if TREE_START.match(start) or _GAME_PROPERTY.search(text):
        return read_blksgf(text)
    if _GAME_PROPERTY.search(narrow(text)):
        # Only here, since a full-width bracket in an ordinary game's comment is no bracket.
        return read_blksgf(narrow(text))
    if looks_like_a_sheet(text):
        return read_sheet(text)
    if looks_like_a_grid(text):
        return read_grid(text)
    if start[0] in "{[" or '"cells"' in text:
        return read_json(text)
    if start[0] == "(":
        return read_blksgf(text)
    raise InputError(phrase("this is not a .blksgf game, a colour grid or a JSON list of pieces"))
