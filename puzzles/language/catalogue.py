"""The languages. Each but English is a gettext catalogue, read from its `.po` file when needed."""

from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from puzzles.errors import InputError

if TYPE_CHECKING:
    from babel.messages import Catalog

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
    tags = [ENGLISH.tag, *sorted(path.stem for path in FOLDER.glob("*.po"))]
    for known in (*tags, PSEUDO):
        if tag.lower() == known.lower():
            return Language(known)
    if tag.lower() == "en":
        return ENGLISH
    raise InputError(f"there is no language {tag[:40]!r}: choose from {', '.join(tags)}")


@cache
def catalogue_of(language: Language) -> "Catalog":
    from babel.messages.pofile import read_po

    from puzzles.language.pseudo import disguised

    is_pseudo = language.tag == PSEUDO
    with (TEMPLATE if is_pseudo else FOLDER / f"{language.tag}.po").open("rb") as file:
        catalogue = read_po(file, locale=language.locale, abort_invalid=True)
    return disguised(catalogue) if is_pseudo else catalogue


@cache
def _translations(language: Language) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    from babel.messages.mofile import write_mo

    compiled = BytesIO()
    write_mo(compiled, catalogue_of(language))
    return GNUTranslations(BytesIO(compiled.getvalue()))
