"""Which paper a visitor's printer is likely to hold."""

import re

from werkzeug.datastructures import LanguageAccept

from generator.books.paper import size_label

#: The regions where Unicode's CLDR gives US Letter as the paper size.
LETTER_REGIONS = frozenset(
    ("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE")
)


def worksheet_papers(languages: LanguageAccept) -> list[tuple[str | None, str]]:
    """Each paper's `size` in a worksheet's address and its name, the usual one first."""
    subtags = (part for tag in languages.values() for part in re.split("[-_]", tag)[1:])
    region = next((part.upper() for part in subtags if len(part) == 2), None)
    papers: list[tuple[str | None, str]] = [(None, "A4"), ("letter", size_label("letter"))]
    return papers[::-1] if region in LETTER_REGIONS else papers
