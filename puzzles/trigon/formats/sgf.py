"""The syntax of SGF, in one pass and without recursion.

    tree = "(" node+ tree* ")"      node = ";" property*      property = NAME ("[" value "]")+

The first child is the main line, so the main line is every node before the first ")".
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from puzzles.error_places import LineError, error_on_line
from puzzles.language import (
    Phrase,
    listed,
    phrase,
)
from puzzles.patterns import possessive
from puzzles.typed import narrow

MAX_DEPTH = 10_000
#: Nodes and properties together.
MAX_ITEMS = 100_000

TREE_START = re.compile(r"\(\s*;")

_VALUE = r"\[[^\]\\]*+" + possessive(r"\\.[^\]\\]*+") + r"\]"
_VALUES = rf"\s*+{_VALUE}" + possessive(rf"\s*+{_VALUE}")
_TOKEN = re.compile(
    rf"\s*+(?:(?P<mark>[();])|(?P<name>[A-Za-z0-9]++)(?P<values>{_VALUES}))", re.DOTALL
)
_ONE_VALUE = re.compile(_VALUE, re.DOTALL)
_ESCAPE = re.compile(r"\\(?:\n|(.))", re.DOTALL)
_UNFINISHED = re.compile(r"\s*+([A-Za-z0-9]*+)\s*+(.?)", re.DOTALL)

#: What may follow each mark. Properties may stand wherever ";" was the last mark.
_MAY_FOLLOW = {"": "(", "(": ";", ";": ";()", ")": "()"}


class Property(NamedTuple):
    #: In upper case.
    name: str
    written_values: str
    line: int

    def values(self) -> Iterator[str]:
        for match in _ONE_VALUE.finditer(self.written_values):
            yield _ESCAPE.sub(r"\1", match[0][1:-1]).strip()


Node = list[Property]


class Tree(NamedTuple):
    main_line: list[Node]
    has_variations: bool
    #: The offset just past the closing bracket.
    end: int


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def parse_tree(text: str, start: int = 0) -> Tree:
    """Read the tree that opens at `start`. Side variations are held to the syntax, then dropped."""
    main_line: list[Node] = []
    on_main_line, has_variations = True, False
    depth = items = 0
    last_mark = ""
    line, counted, offset = 1, 0, start
    while token := _TOKEN.match(text, offset):
        if (mark := token["mark"]) is None:
            if last_mark != ";":
                break
            if on_main_line:
                line += text.count("\n", counted, token.start("name"))
                counted = token.start("name")
                main_line[-1].append(Property(token["name"].upper(), token["values"], line))
        elif mark not in _MAY_FOLLOW[last_mark]:
            break
        elif mark == ";":
            main_line += [[]] * on_main_line
        elif mark == "(":
            depth += 1
            has_variations = not on_main_line
        elif (depth := depth - 1) == 0:
            return Tree(main_line, has_variations, token.end())
        else:
            on_main_line = False
        items += mark in (None, ";")
        last_mark, offset = mark or last_mark, token.end()
        if depth > MAX_DEPTH or items > MAX_ITEMS:
            raise error_on_line(line_at(text, offset), _past_limit(depth))
    raise _syntax_error(text, offset, last_mark)


def _past_limit(depth: int) -> Phrase:
    if depth > MAX_DEPTH:
        return phrase("variations are nested deeper than the limit of {limit}", limit=MAX_DEPTH)
    return phrase(
        "the game has more than the limit of {limit} nodes and properties", limit=MAX_ITEMS
    )


def _syntax_error(text: str, offset: int, last_mark: str) -> LineError:
    unfinished = _UNFINISHED.match(text, offset)
    assert unfinished  # every part of the pattern may be empty
    name, following = unfinished[1][:20], unfinished[2]
    where, found = unfinished.start(1), repr(name or following)
    is_unclosed = following == "[" and not _ONE_VALUE.match(text, unfinished.start(2))
    if not name and not following:
        cause, where = phrase("the file ends before the game's closing bracket ')'"), offset
    elif (meant := narrow(following)) != following:
        cause = phrase(
            "{found} is full-width: type {meant}", found=repr(following), meant=repr(meant)
        )
    elif last_mark != ";":
        marks = listed(map(repr, _MAY_FOLLOW[last_mark]), "or")
        cause = phrase("expected {marks}, but found {found}", marks=marks, found=found)
    elif is_unclosed and name:
        cause = phrase("the '[' of {property} is never closed with ']'", property=name)
    elif is_unclosed:
        cause = phrase("the '[' of a value is never closed with ']'")
    elif name:
        cause = phrase("expected a value in square brackets after {found}", found=found)
    else:
        cause = phrase("expected a property such as 1[r15], but found {found}", found=found)
    return error_on_line(line_at(text, where), cause)
