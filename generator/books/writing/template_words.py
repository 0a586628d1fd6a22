"""The words that the Typst templates set for themselves, by the names that `say` takes.

A message keeps its `{name}` for `say` to fill in.
"""

from puzzles.language import phrase, phrase_in

_NUMBER = "{number}"
_WIDE_PAGE = "888"

WORDS = {
    "before-you-begin": phrase("Before you begin"),
    "contents": phrase("Contents"),
    "about-hints": phrase(
        "Each puzzle’s next hint is in a later section, so you see it only by choice."
    ),
    "blank-side": phrase("This side is blank for cutting out."),
    "cards": phrase("Challenge cards"),
    "notes": phrase_in("over ruled lines", "Notes"),
    "tick-off": phrase("Tick off what you solve"),
    "large-print": phrase("LARGE PRINT"),
    "name": phrase_in("a blank on a worksheet", "Name"),
    "date": phrase_in("a blank on a worksheet", "Date"),
    "diagram": phrase("Diagram"),
    "qr-code": phrase("QR code"),
    "solution": phrase("Solution"),
    "numbered-puzzle": phrase("Puzzle {number}", number=_NUMBER),
    "numbered-solution": phrase("Solution {number}", number=_NUMBER),
    # The widest references, which are measured to leave them room.
    "to-page": phrase("p.\xa0{page}", page=_WIDE_PAGE),
    "to-next": phrase("Next p.\xa0{page}", page=_WIDE_PAGE),
    "to-puzzle": phrase("Puzzle p.\xa0{page}", page=_WIDE_PAGE),
}
