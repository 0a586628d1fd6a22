"""Pydantic's errors in plain words. Its own name Python's types, and are only in English."""

import re
from functools import reduce

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from puzzles.error_places import at_place
from puzzles.language import listed, phrase, phrase_in, plural, template

_ERRORS_SHOWN = 3
_PLAIN_WORDS = {
    "missing": phrase_in("a field", "missing"),
    "string_type": phrase("expected text in quotation marks"),
    "string_unicode": phrase(
        "must be a valid string, unable to parse raw data as a unicode string"
    ),
    "tuple_type": phrase("expected a list in square brackets"),
    "model_type": phrase("expected an object with named fields"),
    "int_parsing_size": phrase("Unable to parse input string as an integer, exceeded maximum size"),
    "finite_number": phrase("must be a finite number"),
    **dict.fromkeys(
        ("int_type", "int_parsing", "int_from_float"), phrase("expected a whole number")
    ),
    **dict.fromkeys(("bool_type", "bool_parsing"), phrase("expected true or false")),
}
_BOUNDS = {
    "greater_than_equal": template("must be greater than or equal to {bound}"),
    "less_than_equal": template("must be less than or equal to {bound}"),
}
_PYDANTIC_SUBJECT = re.compile(r"^(?:Input|String|Tuple) should")
_QUOTED = re.compile(r"'[^']*'")


def describe(error: ValidationError) -> str:
    """Say in one line which fields are at fault, and why."""
    return reduce(_followed_by, map(_with_field, error.errors()[:_ERRORS_SHOWN]))


def _followed_by(first: str, second: str) -> str:
    return phrase_in("two faults in a row", "{first}; {second}", first=first, second=second)


def _with_field(fault: ErrorDetails) -> str:
    path = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in fault["loc"])
    return at_place(path.lstrip("."), _cause(fault)) if path else _cause(fault)


def _cause(fault: ErrorDetails) -> str:
    """A validator's own message is a phrase wherever a page can show it."""
    kind, details = fault["type"], fault.get("ctx", {})
    if kind in _PLAIN_WORDS:
        return _PLAIN_WORDS[kind]
    if kind in _BOUNDS:
        (bound,) = details.values()
        return _BOUNDS[kind](bound=str(bound))
    match kind:
        case "value_error":
            return str(details["error"])
        case "enum" | "literal_error" if choices := _QUOTED.findall(details["expected"]):
            return phrase("must be {choices}", choices=listed(choices, "or"))
        case "too_long" if not isinstance(fault["input"], str):
            return plural(
                "must have at most {most} item, not {found}",
                "must have at most {most} items, not {found}",
                details["max_length"],
                most=str(details["max_length"]),
                found=str(details["actual_length"]),
            )
        case "too_long" | "string_too_long":
            return plural(
                "must have at most {most} character",
                "must have at most {most} characters",
                details["max_length"],
                most=str(details["max_length"]),
            )
    # Only fields that commands read, such as a spec's, can fail in other ways.
    return _PYDANTIC_SUBJECT.sub("must", fault["msg"]).replace(" after validation", "")
