"""Collecting the source's messages into the template, and each translation into step with it.

    python -m puzzles.language.extraction

Babel's own readers of Python and JavaScript pass over a message in another's arguments.
"""

import ast
import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import read_po, write_po

from puzzles.language.catalogue import FOLDER, TEMPLATE, Key
from puzzles.language.proofreading import faults

ROOT = Path(__file__).parents[2]
LAYERS = ("puzzles", "solver", "generator", "webapp")

#: The functions that make messages, and the fields of a key that their first arguments give.
_FIELDS = {
    "phrase": ("english",),
    "template": ("english",),
    "html_phrase": ("english",),
    "phrase_in": ("context", "english"),
    "phraseIn": ("context", "english"),
    "plural": ("english", "english_plural"),
}
#: The same, as Babel takes it.
_KEYWORDS: Any = {
    name: tuple(
        (place, "c") if field == "context" else place for place, field in enumerate(each, 1)
    )
    for name, each in _FIELDS.items()
}
_SCRIPT_CALL = re.compile(r"(?<!function )(?<![\w#])(?:phrase|phraseIn|plural)\(")


def source_messages(root: Path = ROOT) -> Catalog:
    catalogue = Catalog(
        project="Trikuan",
        header_comment="# Trikuan's messages: see docs/sentences.md.",
        fuzzy=False,
    )
    for path in sorted(path for layer in LAYERS for path in (root / layer).rglob("*")):
        place = path.relative_to(root).as_posix()
        for english, english_plural, context in keys_in(path):
            name = (english, english_plural) if english_plural else english
            catalogue.add(name, locations=[(place, 0)], context=context)
    return catalogue


def keys_in(path: Path) -> Iterator[Key]:
    if path.suffix == ".py":
        yield from _python_keys(path)
    elif path.suffix == ".js":
        yield from script_keys(path.read_text(encoding="utf-8"))
    elif path.suffix in (".html", ".xhtml", ".xml", ".opf"):
        yield from _keys_by_babel("jinja2.ext:babel_extract", path.read_text(encoding="utf-8"))


def script_keys(source: str) -> Iterator[Key]:
    for call in _SCRIPT_CALL.finditer(source):
        yield next(_keys_by_babel("javascript", source[call.start() :]))


def updated(translation: Path, messages: Catalog) -> Catalog:
    """A new message is empty, or fuzzy with the translation of a like one. Dead ones go."""
    with translation.open("rb") as file:
        catalogue = read_po(file, locale=translation.stem)
    catalogue.update(messages)
    catalogue.obsolete.clear()
    return catalogue


def catalogue_text(catalogue: Catalog) -> bytes:
    """Without line numbers or stamps, so that it changes only when a message does."""
    written = BytesIO()
    write_po(written, catalogue, width=100, include_lineno=False)
    return (
        re.sub(rb'"(POT-Creation-Date|Generated-By): .*\n', b"", written.getvalue()).rstrip()
        + b"\n"
    )


def _python_keys(path: Path) -> Iterator[Key]:
    calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if not (isinstance(call.func, ast.Name) and call.func.id in _FIELDS):
            continue
        try:
            texts = zip(_FIELDS[call.func.id], call.args, strict=False)
            yield Key(**{field: ast.literal_eval(text) for field, text in texts})
        except ValueError as error:
            raise SyntaxError(f"{path}, line {call.lineno}: write the message out") from error


def _keys_by_babel(method: str, source: str) -> Iterator[Key]:
    options = {"silent": "false", "jsx": False}
    for _, text, _, context in extract(method, BytesIO(source.encode()), _KEYWORDS, (), options):
        english, english_plural = (text, None) if isinstance(text, str) else text
        yield Key(english, english_plural, context)


def main() -> int:
    """Prints what is left to translate or correct, and fails if there is any."""
    messages, status = source_messages(), 0
    TEMPLATE.write_bytes(catalogue_text(messages))
    for path in sorted(FOLDER.glob("*.po")):
        translation = updated(path, messages)
        path.write_bytes(catalogue_text(translation))
        for fault in faults(translation, messages):
            print(f"{path.name}: {fault}")
            status = 1
    return status


if __name__ == "__main__":
    raise SystemExit(main())
