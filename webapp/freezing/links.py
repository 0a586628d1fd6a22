"""Finding what a file of the site leads to, the addresses that scripts work out included."""

import json
import re
from collections.abc import Iterator
from html import unescape

# The templates quote every attribute and escape all text, so no parser is needed. One would take
# longer over a board's drawing than the page took to make.
_IN_MARKUP = re.compile(
    r'(?:\s(?:href|src|action|formaction|data-href|data-link)="|"og:(?:image|url)" content="|<loc>)'
    r'([^"<#]+)'
)
_OWN_PUZZLE = re.compile(r'<html [^>]*data-puzzle="(\w+)"')
_OWN_SHEET = re.compile(r'id="keep">[^<]*"sheet": "([^"]+)"')


def links_in(content: bytes, media_type: str, root: str, home: str) -> Iterator[str]:
    """`root` is the path of the site's front page, and `home` of that in the file's language."""
    if media_type.endswith(("html", "xml")):
        text = content.decode()
        yield from map(unescape, _IN_MARKUP.findall(text))
        yield from (json.loads(f'"{sheet}"') for sheet in _OWN_SHEET.findall(text))
        # Where practice brings a missed daily puzzle back.
        yield from (f"{home}puzzle/{puzzle}/" for puzzle in _OWN_PUZZLE.findall(text))
    elif media_type.endswith("json"):
        fields = json.loads(content)
        yield from (text for text in _texts(fields) if text.startswith(root))
        if fields.keys() == {"puzzles", "next"}:
            yield from (f"{home}puzzle/{listed['id']}/" for listed in fields["puzzles"])
            if fields["next"]:
                yield f"{root}api/v1/{fields['next']}"


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)
