"""A spec's file as people type it, turned into the TOML that they meant."""

import json
import logging
import re
import tomllib
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from puzzles import charsets
from puzzles.errors import InputError
from puzzles.files import decode, display_name, read_bytes, require_text
from puzzles.patterns import possessive
from puzzles.typed import narrow

LARGEST_FILE = 2**20
#: Of a number or a key. Python cannot print an integer that is much longer.
LONGEST_WORD = 1000
#: Brackets around a value, or dots in a line. Dotted keys cost tomllib their number squared.
DEEPEST = 50

_DOUBLE, _SINGLE = '["“”„\uff02]', "['\u2018’\u201a\uff07]"
_ANY_QUOTE = f"(?:{_DOUBLE}|{_SINGLE})"
_GAP = r"[^\S\n]*+"
_COMMA, _CLOSERS = "[,\uff0c\u3001]", r"\]}#\uff3d\uff5d\uff03\n"
#: What follows a quotation mark that ends a value, and not one within it.
_AFTER_VALUE = (
    rf"(?={_GAP}(?:\Z|{_COMMA}?{_GAP}[{_CLOSERS}]|{_COMMA}{_GAP}(?:{_ANY_QUOTE}|\w++{_GAP}=)))"
)
_BASIC_TEXT = possessive(r'\\.|[^"\\\n]')
_TOKEN = re.compile(
    r"(?P<comment>[#\uff03][^\n]*+)"
    r"|(?P<literal>'''(?s:.*?)'{3,5}|'[^'\n]*+')"
    rf'|(?P<basic>"""(?s:\\.|[^\\])*?"{{3,5}}|"{_BASIC_TEXT}")'
    rf"|{_ANY_QUOTE}{{3}}\n?(?P<prose>(?s:.*?)){_ANY_QUOTE}{{3}}{_AFTER_VALUE}"
    rf"|(?!{_ANY_QUOTE}{{3}}){_DOUBLE}(?P<double>(?>“[^“”\n]*+”|.)*?){_DOUBLE}{_AFTER_VALUE}"
    rf"|(?!{_ANY_QUOTE}{{3}}){_SINGLE}(?P<single>.*?){_SINGLE}{_AFTER_VALUE}"
    rf"|(?P<unclosed>{_ANY_QUOTE}(?s:.*))"
    r"|(?P<word>[\w+-]++)|(?s:.)"
)
#: Escapes that nobody types by accident in a path.
_ONLY_MEANT_ESCAPES = re.compile(
    possessive(r'[^\\]|\\[\\"]|\\u[0-9A-Fa-f]{4}|\\U000[0-9A-Fa-f]{5}')
)
_ESCAPE_FAULTS = ("Unescaped", "Invalid hex", "Escaped character")
_SAVE_AGAIN = "save it as UTF-8"

_log = logging.getLogger(__name__)


def read_toml(path: str | Path, path_keys: Collection[str]) -> dict[str, Any]:
    """The file's keys. In the values of `path_keys`, a backslash separates folders."""
    name, text = display_name(path), _text(path)
    try:
        return tomllib.loads("".join(_as_meant(text, path_keys)))
    except InputError as error:
        raise InputError(f"{name}, {error}") from error
    except tomllib.TOMLDecodeError as error:
        is_escape = str(error).startswith(_ESCAPE_FAULTS)
        cure = ": to print a backslash, type it twice or use 'single quotes'" if is_escape else ""
        raise InputError(f"{name} is not valid TOML: {error}{cure}") from error


def _text(path: str | Path) -> str:
    """A spec's words are printed, so a wrong guess at its encoding is never a silent one."""
    name, data = display_name(path), read_bytes(path, LARGEST_FILE)
    require_text(data, path)
    text = decode(data).removesuffix("\x1a")
    encoding = charsets.wide_encoding(data) or charsets.byte_encoding(data)
    if encoding == charsets.WESTERN and charsets.is_another_script(_without_comments(data)):
        raise InputError(
            f"{name} is in an encoding other than UTF-8, Shift-JIS or Windows-1252: {_SAVE_AGAIN}"
        )
    label = {charsets.WESTERN: "Windows-1252", charsets.SHIFT_JIS: "Shift-JIS"}.get(encoding)
    if label and (word := next((word for word in text.split() if not word.isascii()), None)):
        shown = word.strip('"')[:40]
        _log.warning("%s was read as %s. If %r is wrong, %s.", name, label, shown, _SAVE_AGAIN)
    return text


def _without_comments(data: bytes) -> bytes:
    tokens = _TOKEN.finditer(data.decode("latin-1").replace("\r", "\n"))
    return "".join(token[0] for token in tokens if not token["comment"]).encode("latin-1")


def _as_meant(text: str, path_keys: Collection[str]) -> Iterator[str]:
    """Valid TOML is unchanged, but for backslashes in paths. Every line keeps its number."""
    line, depth, dots = 1, 0, 0
    key = last = ""
    for token in _TOKEN.finditer(text):
        meant = _token_as_meant(token, is_path=key in path_keys)
        key = last.strip("\"'") if meant == "=" else key
        last = meant if meant.strip() else last
        depth += (meant in ("[", "{")) - (meant in ("]", "}"))
        dots = 0 if meant == "\n" else dots + (meant == ".")
        if max(depth, dots) > DEEPEST:
            raise InputError(f"line {line}: it is nested deeper than the limit of {DEEPEST}")
        if token["word"] and len(meant) > LONGEST_WORD:
            raise InputError(
                f"line {line}: {key[:40] or 'a key'} is too large: a number or a key has a limit "
                f"of {LONGEST_WORD:,} characters"
            )
        if token["unclosed"] and not meant[0].isascii():
            raise InputError(
                f"line {line}: the curly quotation mark {meant[0]} is never closed: "
                'put text between straight ones, as in title = "Sunday"'
            )
        line += token[0].count("\n")
        yield meant


def _token_as_meant(token: re.Match[str], is_path: bool) -> str:
    match token.lastgroup:
        case "basic" if is_path and not _ONLY_MEANT_ESCAPES.fullmatch(token[0]):
            return token[0].replace("\\", "\\\\")
        case "basic" | "literal" | "unclosed":
            return token[0]
        case "double" | "single" as kind:
            return json.dumps(token[kind], ensure_ascii=False)
        case "prose":
            opening = '"""\n' if token[0][3] == "\n" else '"""'
            return opening + re.sub(r'["\\]', r"\\\g<0>", token["prose"]) + '"""'
        case _:
            return " " if token[0].isspace() and token[0] != "\n" else narrow(token[0])
