"""The languages. Each but English is a gettext catalogue, read from its `.po` file when needed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from puzzles.errors import InputError
from puzzles.language.wordings import ARGUMENT

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

FOLDER = Path(__file__).with_name("catalogues")
#: Every message in the source, in English.
TEMPLATE = FOLDER / "messages.pot"
#: English in disguise, which shows up whatever bypasses the catalogue. Its lists, numbers and
#: dates are Greek, so that they stand out too.
PSEUDO = "el-x-pseudo"


class Key(NamedTuple):
    """What a catalogue finds a message by."""

    english: str
    english_plural: str | None = None
    #: Tells apart messages that are alike in English.
    context: str | None = None


@dataclass(frozen=True)
class Language:
    """Only a name, so that it can be sent to a worker or be part of a cache's key."""

    #: As HTML's `lang` has it.
    tag: str

    @property
    def locale(self) -> str:
        """As Babel names it."""
        return self.tag.partition("-x-")[0].replace("-", "_")

    def wording(self, key: Key, count: int = 1) -> str:
        """The message with its `{names}` still open. One that the catalogue lacks is English."""
        english, english_plural, context = key
        translations = _translations(self)
        if english_plural is None:
            if context is None:
                return translations.gettext(english)
            return translations.pgettext(context, english)
        return translations.ngettext(english, english_plural, count)


ENGLISH = Language("en-GB")


def language_named(tag: str) -> Language:
    """Raises `InputError` if there is no such language, or if its catalogue cannot be used."""
    if (language := closest_language(tag)) is None:
        tags = ", ".join([ENGLISH.tag, *_files()])
        raise InputError(f"there is no language {tag[:40]!r}: choose from {tags}")
    _translations(language)
    return language


def closest_language(tag: str) -> Language | None:
    """The one with this tag, or else one that differs only in its region."""
    wanted, known = tag.lower().replace("_", "-"), [ENGLISH.tag, *_files()]
    same = [each for each in (*known, PSEUDO) if each.lower() == wanted]
    akin = [each for each in known if each.lower().split("-")[0] == wanted.split("-")[0]]
    return next(map(Language, same + akin), None)


@cache
def catalogue_of(language: Language) -> "Catalog":
    """Only the messages that are translated in full. Raises `InputError` for a faulty file."""
    from babel import UnknownLocaleError
    from babel.messages.pofile import PoFileError, read_po

    from puzzles.language.pseudo import disguised

    path = TEMPLATE if language.tag == PSEUDO else _files()[language.tag]
    try:
        with path.open("rb") as file:
            catalogue = read_po(file, locale=language.locale, abort_invalid=True)
    except (PoFileError, UnknownLocaleError, ValueError) as error:
        raise InputError(f"{path.name} cannot be read: {error}") from error
    if language.tag == PSEUDO:
        return disguised(catalogue)
    for message in [message for message in catalogue if message.id]:
        if message.fuzzy or not all(_forms(message.string)):
            catalogue.delete(message.id, message.context)
        elif unknown := _names(message.string) - _names(message.id) - _implied(message):
            raise InputError(
                f"{path.name}, line {message.lineno}: the English has no {{{min(unknown)}}}"
            )
    return catalogue


def _files() -> dict[str, Path]:
    """By tag. gettext writes pt_BR where HTML has pt-BR."""
    return {path.stem.replace("_", "-"): path for path in sorted(FOLDER.glob("*.po"))}


def _forms(text: str | Sequence[str] | None) -> Sequence[str]:
    return [text or ""] if text is None or isinstance(text, str) else text


def _names(text: str | Sequence[str] | None) -> set[str]:
    return {place[1] for form in _forms(text) for place in ARGUMENT.finditer(form)}


def _implied(message: "Message") -> set[str]:
    return {"count"} if message.pluralizable else set()


@cache
def _translations(language: Language) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    from babel.messages.mofile import write_mo

    compiled = BytesIO()
    write_mo(compiled, catalogue_of(language))
    return GNUTranslations(BytesIO(compiled.getvalue()))
