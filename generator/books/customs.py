"""What a language's books do differently, beyond their words."""

from typing import NamedTuple

from puzzles.language import ENGLISH, Language
from puzzles.language.catalogue import PSEUDO


class Customs(NamedTuple):
    #: What Markdown's straight marks become: a pair for double ones, and a pair for single ones.
    quotation_marks: str = ""
    #: The size of book that a page offers first, if it is not that of the paper at home.
    book_size: str | None = None
    #: How much wider than English its mean Latin letter is.
    letter_scale: float = 1
    #: Whether ragged text is hyphenated, as justified text always is.
    has_long_words: bool = False
    #: Whether a spine reads from its foot to its head.
    spine_rises: bool = False
    #: It is set in Mincho and Gothic type, smaller and with more room between lines.
    is_japanese: bool = False


_CUSTOMS = {
    "de": Customs("„“\u201a\u2018", letter_scale=1.05, has_long_words=True, spine_rises=True),
    "ja": Customs("「」『』", book_size="b5", is_japanese=True),
}


def customs_of(language: Language) -> Customs:
    return _CUSTOMS.get(language.code, Customs())


def site_in(site: str, language: Language) -> str:
    """The address of a site's pages in that language. English keeps the site's own."""
    if not site or language.tag in (ENGLISH.tag, PSEUDO):
        return site
    folder = f"/{language.tag.lower()}"
    return site.rstrip("/").removesuffix(folder) + folder
