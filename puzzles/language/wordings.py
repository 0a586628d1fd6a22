"""What a translation may hold besides its words: arguments, and inflected forms.

A noun lists its other forms after the usual one, and a sentence asks for one by name:

    der rote Stein | acc: den roten Stein | dat: dem roten Stein
    Beginne mit {stone}[dat].

Both stand outside the braces, so gettext's own checks of arguments still apply.
"""

import re
from collections.abc import Callable, Sequence

#: An argument's name, the form that it is asked for, and whether it takes a capital.
ARGUMENT = re.compile(r"\{(\w+)\}(?:\[(?!cap\])([a-z]+)\])?(\[cap\])?")
_NEXT_FORM = re.compile(r" \| ([a-z]+): ")
USUAL_FORM = ""


def wordings_in(entry: str | Sequence[str] | None) -> Sequence[str]:
    """Of a catalogue's `msgid` or `msgstr`, which has several if the message has a count."""
    return [entry or ""] if entry is None or isinstance(entry, str) else entry


def argument_names(wording: str) -> set[str]:
    return {place[1] for place in ARGUMENT.finditer(wording)}


def forms_of(wording: str) -> dict[str, str]:
    usual, *others = _NEXT_FORM.split(wording)
    return {USUAL_FORM: usual, **dict(zip(others[::2], others[1::2], strict=True))}


def filled(wording: str, form: str, argument: Callable[[str, str], str]) -> str:
    """In that form, or else the usual one. `argument` gives the text for a name and a form."""

    def written(place: re.Match[str]) -> str:
        text = argument(place[1], place[2] or USUAL_FORM)
        return capitalised(text) if place[3] else text

    forms = forms_of(wording)
    return ARGUMENT.sub(written, forms.get(form, forms[USUAL_FORM]))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
