"""JSON values from text of any length: on lines of their own, indented, or in arrays."""

import json
import re
from collections.abc import Iterable, Iterator

from puzzles.errors import InputError
from puzzles.typed import narrow

#: The largest record that Trikuan writes has 6,000.
MAX_RECORD_CHARACTERS = 4 * 2**20
#: Blank space and comments between two records.
MAX_GAP_CHARACTERS = 64 * 2**20

_CURLY_QUOTES = "“”„\u2018’"
_GAP = re.compile(r"(?:[\s,\x1a]++|#[^\n]*+\n)*+(#[^\n]*+)?")
#: An error this near the end of the text so far may be only a token that is cut short.
_LONGEST_TOKEN = 16


def json_values(chunks: Iterable[str]) -> Iterator[tuple[int, object]]:
    """Each value with its line number. An array gives its items. Errors begin "line N: "."""
    window = _Window(iter(chunks))
    in_array = False
    while character := window.skip_gap():
        if character == ("]" if in_array else "["):
            in_array = not in_array
            window.advance(window.offset + 1)
        else:
            yield window.line, window.value(in_array)
    if in_array:
        raise window.error("the file ends before its closing bracket")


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

    def error(self, message: str) -> InputError:
        return InputError(f"line {self.line}: {message}")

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
                    f"no record begins within the limit of {MAX_GAP_CHARACTERS:,} characters"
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
                raise self.error(f"not valid JSON: {self._describe(error)}") from error
            except RecursionError as error:
                raise self.error("not valid JSON: a value is nested too deeply") from error
            except ValueError as error:
                raise self.error("not valid JSON: a number is too large") from error
            self._require_within_limit(end)
            self.advance(end)
            return value

    def _require_within_limit(self, end: int) -> None:
        if end - self.offset > MAX_RECORD_CHARACTERS:
            raise self.error(
                f"the record is longer than the limit of {MAX_RECORD_CHARACTERS:,} characters"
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

    def _describe(self, error: json.JSONDecodeError) -> str:
        line = self.line + self._text.count("\n", self.offset, error.pos)
        place = f"at line {line}, column {self._column(error.pos)}"
        found = self._text[error.pos : error.pos + 1]
        if found and found in _CURLY_QUOTES:
            return f'{found} {place} is a curly quotation mark: type a straight one, "'
        if narrow(found) != found:
            return f"{found!r} {place} is full-width: type {narrow(found)!r}"
        if found == "/":
            return f"a comment {place}: put it between records, on a line that begins with #"
        if found == "`":
            return f"a Markdown fence {place}: delete that line"
        if found in ("}", "]") and self._text[self.offset : error.pos].rstrip().endswith(","):
            return f"nothing follows the comma before the {found} {place}: delete the comma"
        cause = error.msg.removesuffix(" at")
        return f"{cause[0].lower()}{cause[1:]} {place}"
