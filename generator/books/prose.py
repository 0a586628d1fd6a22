"""An author's longer texts as paragraphs and lists, which the PDF and the EPUB both set."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from puzzles.errors import InputError

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

DEEPEST_LIST = 4
#: Emphasis within emphasis. The parser's tree is walked by recursion.
_DEEPEST_EMPHASIS = 20


class Span(NamedTuple):
    #: It may hold line breaks.
    text: str
    bold: bool = False
    italic: bool = False


class Block(NamedTuple):
    """A paragraph has spans, and a list has entries."""

    spans: tuple[Span, ...] = ()
    entries: tuple["Prose", ...] = ()
    #: The first number of a numbered list.
    start: int | None = None


Prose = tuple[Block, ...]


def as_typed(*paragraphs: str) -> Prose:
    return tuple(Block((Span(paragraph),)) for paragraph in paragraphs if paragraph)


def paragraphs_of(text: str) -> list[str]:
    """A blank line starts one. Within each, spaces are single."""
    parts = (re.sub(r"[^\S\xa0]+", " ", part).strip() for part in re.split(r"\n\s*\n", text))
    return list(filter(None, parts))


def read_prose(text: str, *, markdown: bool) -> Prose:
    """Of Markdown, only emphasis, lists, line breaks and escapes count. The rest stays as typed."""
    if not markdown:
        return as_typed(*paragraphs_of(text))
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    # The parser drops what is nested deeper than its own limit, so ours must be met first.
    parser = MarkdownIt("zero", {"maxNesting": 4 * DEEPEST_LIST})
    tokens = parser.enable(["emphasis", "escape", "hr", "list", "newline"]).parse(text)
    if any(token.level > 2 * DEEPEST_LIST + 1 for token in tokens):
        raise InputError(f"lists are nested deeper than the limit of {DEEPEST_LIST}")
    if any(part.level > _DEEPEST_EMPHASIS for token in tokens for part in token.children or ()):
        raise InputError(f"emphasis is nested deeper than the limit of {_DEEPEST_EMPHASIS}")
    return _blocks(SyntaxTreeNode(tokens))


def plain_text(prose: Prose) -> str:
    """The words alone, on one line."""
    parts = (
        "".join(span.text for span in block.spans) or " ".join(map(plain_text, block.entries))
        for block in prose
    )
    return " ".join(parts).replace("\n", " ")


def _blocks(parent: "SyntaxTreeNode") -> Prose:
    return tuple(map(_block, parent.children))


def _block(node: "SyntaxTreeNode") -> Block:
    if node.type == "paragraph":
        return Block(tuple(_spans(node, Span(""))))
    if node.type == "hr":
        return Block((Span(" ".join(node.markup[0] * 3)),))
    start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
    return Block(entries=tuple(map(_blocks, node.children)), start=start)


def _spans(parent: "SyntaxTreeNode", look: Span) -> Iterator[Span]:
    for node in parent.children:
        if node.children:
            is_bold, is_italic = (
                look.bold or node.type == "strong",
                look.italic or node.type == "em",
            )
            yield from _spans(node, Span("", is_bold, is_italic))
        elif text := {"softbreak": " ", "hardbreak": "\n"}.get(node.type, node.content):
            yield look._replace(text=re.sub(r"[^\S\n\xa0]+", " ", text))
