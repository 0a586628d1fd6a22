"""An author's longer texts as paragraphs and lists, which the PDF and the EPUB both set."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from puzzles.errors import InputError
from puzzles.text_widths import JAPANESE

if TYPE_CHECKING:
    from markdown_it.token import Token
    from markdown_it.tree import SyntaxTreeNode

DEEPEST_LIST = 4
#: Emphasis within emphasis. The parser's tree is walked by recursion.
_DEEPEST_EMPHASIS = 20
#: A no-break space is typed on purpose, and so is a full-width one within Japanese.
SPACE = rf"(?:[^\S\xa0\u3000]|(?<![{JAPANESE}])\u3000|\u3000(?![{JAPANESE}]))"
#: Japanese has no spaces, so the end of a typed line is none.
_JAPANESE_LINE_END = re.compile(rf"(?<=[{JAPANESE}]) *\n *|(?<! ) *\n *(?=[{JAPANESE}])")
_LATIN = "0-9A-Za-z\xc0-\u024f"
_DOUBLE_QUOTED = re.compile(r'(?<![0-9])"([^"]*)"')
_SINGLE_QUOTED = re.compile(rf"(?<![{_LATIN}])'(\S[^']*)'(?![{_LATIN}])")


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
    parts = (_JAPANESE_LINE_END.sub("", part) for part in re.split(r"\n\s*\n", text))
    return list(filter(None, (re.sub(f"{SPACE}+", " ", part).strip() for part in parts)))


def read_prose(text: str, *, markdown: bool, quotation_marks: str = "") -> Prose:
    """Of Markdown, only emphasis, lists, line breaks and escapes count. The rest stays as typed,
    but for straight quotation marks if the book's language has its own."""
    if not markdown:
        return as_typed(*paragraphs_of(text))
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    # The parser drops what is nested deeper than its own limit, so ours must be met first.
    parser = MarkdownIt("zero", {"maxNesting": 4 * DEEPEST_LIST})
    # Without `text_join`, an escaped sign stays a token of its own.
    parser.enable(["emphasis", "escape", "hr", "list", "newline"]).disable("text_join")
    tokens = parser.parse(text)
    if any(token.level > 2 * DEEPEST_LIST + 1 for token in tokens):
        raise InputError(f"lists are nested deeper than the limit of {DEEPEST_LIST}")
    if any(part.level > _DEEPEST_EMPHASIS for token in tokens for part in token.children or ()):
        raise InputError(f"emphasis is nested deeper than the limit of {_DEEPEST_EMPHASIS}")
    for token in tokens:
        _join_lines(token.children or [])
        if quotation_marks:
            _curl_quotes(token.children or [], quotation_marks)
    return _blocks(SyntaxTreeNode(tokens))


def plain_text(prose: Prose) -> str:
    """The words alone, on one line."""
    parts = (
        "".join(span.text for span in block.spans) or " ".join(map(plain_text, block.entries))
        for block in prose
    )
    return " ".join(parts).replace("\n", " ")


def _join_lines(parts: list["Token"]) -> None:
    """Gives each end of a typed line its text: a space, or in Japanese nothing."""
    seen = [part for part in parts if part.content or part.type == "softbreak"]
    for before, part, after in zip(seen, seen[1:], seen[2:], strict=False):
        if part.type == "softbreak":
            around = f"{before.content[-1:]}\n{after.content[:1]}"
            part.content = "" if _JAPANESE_LINE_END.search(around) else " "


def _curl_quotes(parts: list["Token"], marks: str) -> None:
    """The parser's own rule finds a quotation by the spaces round it, and Japanese has none."""
    texts = [part for part in parts if part.type == "text"]
    whole = "\0".join(part.content for part in texts)
    whole = _DOUBLE_QUOTED.sub(rf"{marks[0]}\1{marks[1]}", whole)
    whole = _SINGLE_QUOTED.sub(rf"{marks[2]}\1{marks[3]}", whole).replace("'", "’")
    for part, text in zip(texts, whole.split("\0"), strict=False):
        part.content = text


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
        elif node.type == "hardbreak":
            yield look._replace(text="\n")
        elif node.content:
            yield look._replace(text=re.sub(f"{SPACE}+", " ", node.content))
