"""What is missing, stale or mismatched in a translation."""

import re
from collections.abc import Iterator

from babel.messages import Catalog, Message

from puzzles.language.wordings import ARGUMENT, USUAL_FORM, argument_names, forms_of, wordings_in

_MARKUP = re.compile(r"<[^<>]+>")
#: What is left of an argument or a form that was mistyped.
_STRAY_MARK = re.compile(r"[{}]|\[[a-z]+\]|\| ?[a-z]+ ?:")


def faults(translation: Catalog, source: Catalog) -> Iterator[str]:
    """One line for each, in the order of the source."""
    known_forms = {
        form
        for message in translation
        for wording in wordings_in(message.string)
        for form in forms_of(wording)
    }
    for english in filter(_is_message, source):
        message = translation.get(english.id, english.context)
        for fault in _faults_of(message, english, known_forms):
            yield f"{fault}: {wordings_in(english.id)[0]}"
    for message in filter(_is_message, translation):
        if source.get(message.id, message.context) is None:
            yield f"stale, as the source no longer has it: {wordings_in(message.id)[0]}"


def _is_message(message: Message) -> bool:
    """A catalogue's header is an entry too."""
    return bool(message.id)


def _faults_of(message: Message | None, english: Message, known_forms: set[str]) -> Iterator[str]:
    if message is None or not all(wordings_in(message.string)):
        yield "missing"
    elif message.fuzzy or message.id != english.id:
        yield "stale, as its English has changed"
    elif _files(message) != _files(english):
        yield "stale, as other files use it now"
    else:
        *special, general = wordings_in(message.string)
        names = [argument_names(original) for original in wordings_in(english.id)]
        # A wording for some counts only, such as one, may say its count in words.
        needs = [(wording, set.intersection(*names) - {"count"}) for wording in special]
        for wording, needed in (*needs, (general, names[-1])):
            for text in forms_of(wording).values():
                yield from _mismatches(text, english, needed, known_forms)


def _mismatches(
    text: str, english: Message, needed: set[str], known_forms: set[str]
) -> Iterator[str]:
    originals, names = wordings_in(english.id), argument_names(text)
    for name in sorted(needed - names):
        yield f"lacks {{{name}}}"
    for name in sorted(names.difference(*map(argument_names, originals))):
        yield f"has a {{{name}}} that the English has not"
    for place in ARGUMENT.finditer(text):
        if (place[2] or USUAL_FORM) not in known_forms:
            yield f"asks for the form [{place[2]}], which no message has"
    if sorted(_MARKUP.findall(text)) != sorted(_MARKUP.findall(originals[0])):
        yield "has other markup than the English"
    for mark in sorted(_stray_marks(text).difference(*map(_stray_marks, originals))):
        yield f"has a stray {mark}"


def _stray_marks(text: str) -> set[str]:
    return set(_STRAY_MARK.findall(ARGUMENT.sub("", text)))


def _files(message: Message) -> set[str]:
    return {path for path, _line in message.locations}
