"""JSON values from text of any length: on lines of their own, indented, or in arrays."""

import json
import re
from collections.abc import Iterable, Iterator

from puzzles.error_places import LineError, error_on_line
from puzzles.language import (
    Phrase,
    phrase,
    template,
)
from puzzles.patterns import possessive
from puzzles.typed import narrow

#: The largest record that Trikuan writes has 6,000.
MAX_RECORD_CHARACTERS = 4 * 2**20
#: Blank space and comments between two records.
MAX_GAP_CHARACTERS = 64 * 2**20

_CURLY_QUOTES = "“”„\u2018’"
_GAP = re.compile(possessive(r"[\s,\x1a]++|#[^\n]*+\n") + r"(#[^\n]*+)?")
#: An error this near the end of the text so far may be only a token that is cut short.
_LONGEST_TOKEN = 16
#: The json module tells its errors apart only by their messages.
_SYNTAX_ERRORS = {
    "Expecting value": template("expecting value at line {line}, column {column}"),
    "Expecting property name enclosed in double quotes": template(
        "expecting property name enclosed in double quotes at line {line}, column {column}"
    ),
    "Expecting ':' delimiter": template("expecting ':' delimiter at line {line}, column {column}"),
    "Expecting ',' delimiter": template("expecting ',' delimiter at line {line}, column {column}"),
    "Unterminated string starting at": template(
        "unterminated string starting at line {line}, column {column}"
    ),
    "Invalid control character at": template(
        "invalid control character at line {line}, column {column}"
    ),
    "Invalid \\escape": template("invalid \\escape at line {line}, column {column}"),
    "Invalid \\uXXXX escape": template("invalid \\uXXXX escape at line {line}, column {column}"),
}
_OTHER_SYNTAX_ERROR = template("a mistake at line {line}, column {column}")


def json_values(chunks: Iterable[str]) -> Iterator[tuple[int, object]]:
    """Each value with its line number. An array gives its items. Raises `LineError`."""
    window = _Window(iter(chunks))
    in_array = False
    while character := window.skip_gap():
        if character == ("]" if in_array else "["):
            in_array = not in_array
            window.advance(window.offset + 1)
        else:
            yield window.line, window.value(in_array)
    if in_array:
        raise window.error(phrase("the file ends before its closing bracket"))


class _Window:
    """The part of the text that has been read and not yet used."""

    def __init__(self, chunks: Iterator[str]) -> None:
        self._chunks = chunks
        self._decoder = json.JSONDecoder()
        self._text = ""
        self.offset = 0
        self.line = 1
        #: How much of its first line `_text` lacks.
        self._columns_dropped = 0

    def error(self, cause: Phrase) -> LineError:
        return error_on_line(self.line, cause)

    def advance(self, offset: int) -> None:
        self.line += self._text.count("\n", self.offset, offset)
        self.offset = offset

    def skip_gap(self) -> str:
        """Move to the next character that matters and return it, or nothing at the end."""
        skipped = 0
        while gap := _GAP.match(self._text, self.offset):
            skipped += gap.end() - self.offset
            self.advance(gap.end())
            if self.offset < len(self._text):
                return self._text[self.offset]
            if skipped > MAX_GAP_CHARACTERS:
                raise self.error(
                    phrase(
                        "no record begins within the limit of {limit} characters",
                        limit=MAX_GAP_CHARACTERS,
                    )
                )
            if not self._read_more():
                break
            if gap[1]:
                self._text = "#" + self._text
        return ""

    def value(self, in_array: bool) -> object:
        while True:
            try:
                value, end = self._decoder.raw_decode(self._text, self.offset)
            except json.JSONDecodeError as error:
                if not self._is_final(error, in_array):
                    self._require_within_limit(len(self._text))
                    if self._read_more():
                        continue
                raise self.error(
                    phrase("not valid JSON: {cause}", cause=self._describe(error))
                ) from error
            except RecursionError as error:
                raise self.error(phrase("not valid JSON: a value is nested too deeply")) from error
            except ValueError as error:
                raise self.error(phrase("not valid JSON: a number is too large")) from error
            self._require_within_limit(end)
            self.advance(end)
            return value

    def _require_within_limit(self, end: int) -> None:
        if end - self.offset > MAX_RECORD_CHARACTERS:
            raise self.error(
                phrase(
                    "the record is longer than the limit of {limit} characters",
                    limit=MAX_RECORD_CHARACTERS,
                )
            )

    def _read_more(self) -> bool:
        """Doubles what is unused, so that a long value is parsed only a few times."""
        more: list[str] = []
        wanted = len(self._text) - self.offset
        for chunk in filter(None, self._chunks):
            more.append(chunk)
            if (wanted := wanted - len(chunk)) < 0:
                break
        if more:
            self._columns_dropped = self._column(self.offset) - 1
            self._text, self.offset = self._text[self.offset :] + "".join(more), 0
        return bool(more)

    def _is_final(self, error: json.JSONDecodeError, in_array: bool) -> bool:
        """Whether no further text could mend it. No token spans lines; an array may have one."""
        if self._text.find("\n", error.pos) >= 0:
            return True
        is_early = error.pos < len(self._text) - _LONGEST_TOKEN
        return in_array and is_early and not error.msg.startswith("Unterminated")

    def _column(self, offset: int) -> int:
        line_end = self._text.rfind("\n", 0, offset)
        return offset - line_end + (self._columns_dropped if line_end < 0 else 0)

    def _describe(self, error: json.JSONDecodeError) -> Phrase:
        at = error.pos
        if error.msg.startswith("Illegal trailing comma"):
            # From 3.13, Python points at the comma and not at the bracket after it.
            at = len(self._text) - len(self._text[at + 1 :].lstrip())
        line = self.line + self._text.count("\n", self.offset, at)
        place = {"line": str(line), "column": str(self._column(at))}
        found = self._text[at : at + 1]
        if found and found in _CURLY_QUOTES:
            return phrase(
                "{found} at line {line}, column {column} is a curly quotation mark: "
                'type a straight one, "',
                found=found,
                **place,
            )
        if narrow(found) != found:
            return phrase(
                "{found} at line {line}, column {column} is full-width: type {meant}",
                found=repr(found),
                meant=repr(narrow(found)),
                **place,
            )
        if found == "/":
            return phrase(
                "a comment at line {line}, column {column}: "
                "put it between records, on a line that begins with #",
                **place,
            )
        if found == "`":
            return phrase(
                "a Markdown fence at line {line}, column {column}: delete that line", **place
            )
        if found in ("}", "]") and self._text[self.offset : at].rstrip().endswith(","):
            return phrase(
                "nothing follows the comma before the {found} at line {line}, column {column}: "
                "delete the comma",
                found=found,
                **place,
            )
        return _SYNTAX_ERRORS.get(error.msg, _OTHER_SYNTAX_ERROR)(**place)
