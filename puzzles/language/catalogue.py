"""The languages. Each but English is a gettext catalogue, read from its `.po` file when needed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from puzzles.errors import InputError
from puzzles.language.wordings import argument_names, wordings_in

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

FOLDER = Path(__file__).with_name("catalogues")
#: Every message in the source, in English.
TEMPLATE = FOLDER / "messages.pot"
#: English in disguise, which shows up whatever bypasses the catalogue. Its lists, numbers and
#: dates are Greek, so that they stand out too.
PSEUDO = "el-x-pseudo"

_READING = Lock()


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
    def code(self) -> str:
        """Without any region: `pt` for `pt-BR`."""
        return self.tag.partition("-")[0]

    @property
    def locale(self) -> str:
        """As Babel names it."""
        return self.tag.partition("-x-")[0].replace("-", "_")

    def load(self) -> None:
        """Read its catalogue now. Raises `InputError` if that cannot be used."""
        _translations(self)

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
    if (language := closest_language(tag, (*known_languages(), Language(PSEUDO)))) is None:
        tags = ", ".join(each.tag for each in known_languages())
        raise InputError(f"there is no language {tag[:40]!r}: choose from {tags}")
    language.load()
    return language


def known_languages() -> tuple[Language, ...]:
    """English, and one for each catalogue. None is read."""
    return (ENGLISH, *map(Language, _files()))


def closest_language(tag: str, among: Iterable[Language]) -> Language | None:
    """The one with this tag, or else one that differs only in its region."""
    wanted = tag.lower().replace("_", "-")
    tags = {each.tag.lower(): each for each in among}
    akin = (name for name in tags if name != PSEUDO and name.split("-")[0] == wanted.split("-")[0])
    return tags.get(wanted) or tags.get(next(akin, ""))


def _read(language: Language) -> "Catalog":
    """Only the messages that are translated in full. Raises `InputError` for a faulty file."""
    from babel import UnknownLocaleError
    from babel.messages.pofile import PoFileError, read_po

    from puzzles.language.pseudo import disguised

    path = TEMPLATE if language.tag == PSEUDO else _files()[language.tag]
    try:
        with path.open("rb") as file:
            catalogue = read_po(file, locale=language.locale, abort_invalid=True)
    except (OSError, PoFileError, UnknownLocaleError, ValueError) as error:
        raise InputError(f"{path.name} cannot be read: {error}") from error
    if language.tag == PSEUDO:
        return disguised(catalogue)
    for message in [message for message in catalogue if message.id]:
        if message.fuzzy or not all(wordings_in(message.string)):
            catalogue.delete(message.id, message.context)
        elif unknown := _names(message.string) - _names(message.id) - _implied(message):
            raise InputError(
                f"{path.name}, line {message.lineno}: the English has no {{{min(unknown)}}}"
            )
    return catalogue


def _files() -> dict[str, Path]:
    """By tag. gettext writes pt_BR where HTML has pt-BR."""
    return {path.stem.replace("_", "-"): path for path in sorted(FOLDER.glob("*.po"))}


def _names(text: str | Sequence[str] | None) -> set[str]:
    return {name for wording in wordings_in(text) for name in argument_names(wording)}


def _implied(message: "Message") -> set[str]:
    return {"count"} if message.pluralizable else set()


@cache
def _translations(language: Language) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    # Threads that all need it at once would each hold a whole `Catalog`.
    with _READING:
        return _compiled(language)


@cache
def _compiled(language: Language) -> GNUTranslations:
    from babel.messages.mofile import write_mo

    compiled = BytesIO()
    write_mo(compiled, _read(language))
    return GNUTranslations(BytesIO(compiled.getvalue()))
