"""What Amazon KDP prints. Other services print more, so a book outside it is only warned of."""

from dataclasses import dataclass

from generator.books.drawings import INCH
from generator.books.paper import MOST_PAGES, SHEET_THICKNESS, size_label
from puzzles.language import phrase

STANDARD_COLOUR_PAGES = range(72, 601)
STANDARD_COLOUR = phrase(
    "KDP’s standard colour takes {fewest} to {most} pages",
    fewest=STANDARD_COLOUR_PAGES[0],
    most=STANDARD_COLOUR_PAGES[-1],
)
ONLY_PREMIUM_COLOUR = phrase("KDP in Japan prints only premium colour")

_PREMIUM_SHEET_THICKNESS = 0.002347 * INCH
_USUAL_LIMITS = {"white": MOST_PAGES, "cream": 776}
_LETTER_LIMITS = {"white": 590, "cream": 550}
_LIMITS = {"a4": {"white": 780, "cream": 730}, "letter": _LETTER_LIMITS, "8.5x11": _LETTER_LIMITS}


@dataclass(frozen=True)
class Printing:
    """What a printer is asked for."""

    #: False for an edition that no printer will see.
    is_wanted: bool
    size: str
    paper: str
    colour: bool
    colour_ink: str | None
    #: What is known of the length before the book is set.
    pages: int | None
    fewest_pages: int
    #: The spine's width in points, if the author has it from another printer.
    own_spine: float | None = None
    is_in_japan: bool = False

    def spine_width(self, pages: int) -> float:
        """In points."""
        return self.own_spine or self.usual_spine_width(pages)

    def usual_spine_width(self, pages: int) -> float:
        is_premium = self._ink(pages) == "premium"
        return pages * (_PREMIUM_SHEET_THICKNESS if is_premium else SHEET_THICKNESS[self.paper])

    def warnings(self, pages: int | None = None) -> list[str]:
        """Sentences on what KDP would not print. Without `pages`, those that can be foreseen."""
        if not self.is_wanted:
            return []
        found = []
        if self.colour and self.paper != "white":
            found.append(
                f"KDP prints colour on white paper only, not on {self.paper}: "
                'set paper = "white", or leave colour off.'
            )
        pages, most = pages or self.pages, _LIMITS.get(self.size, _USUAL_LIMITS)[self.paper]
        if (pages or self.fewest_pages) > most:
            found.append(
                f"KDP binds at most {most} {self.paper} pages at {size_label(self.size)}, "
                f"and this book has {pages or 'more'}: shorten it, or make two volumes."
            )
        if self.is_in_japan:
            if self.colour and self.colour_ink == "standard":
                found.append(f'{ONLY_PREMIUM_COLOUR}: set colour_ink = "premium".')
        elif pages and pages not in STANDARD_COLOUR_PAGES and self.colour_ink != "premium":
            length = f"{STANDARD_COLOUR}, and this book has {pages}"
            if self._ink(pages) == "standard":
                found.append(f'{length}: set colour_ink = "premium", or change its length.')
            elif self._ink(pages):
                found.append(f"{length}: order premium colour, which the cover’s spine allows for.")
        return found

    def _ink(self, pages: int) -> str | None:
        """Unless the author chooses, the cheaper colour ink wherever KDP offers it."""
        if not self.colour or self.paper != "white":
            return None
        has_standard = pages in STANDARD_COLOUR_PAGES and not self.is_in_japan
        return self.colour_ink or ("standard" if has_standard else "premium")
