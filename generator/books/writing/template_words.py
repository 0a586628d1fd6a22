"""The words that the Typst templates set for themselves, by the names that `say` takes.

Only Typst knows a page's number, so a message keeps its `{name}` for `say` to fill in.
"""

from puzzles.language import phrase, phrase_in

_PAGE, _NUMBER = "{page}", "{number}"

WORDS = {
    "before-you-begin": phrase("Before you begin"),
    "contents": phrase("Contents"),
    "hints": phrase_in("a part of a book", "Hints"),
    "solutions": phrase_in("a part of a book", "Solutions"),
    "about-hints": phrase("Each puzzle has a first hint, and then a second if you need more."),
    "blank-side": phrase("This side is blank for cutting out."),
    "notes": phrase_in("over ruled lines", "Notes"),
    "tick-off": phrase("Tick off what you solve"),
    "large-print": phrase("LARGE PRINT"),
    "name": phrase_in("a blank on a worksheet", "Name"),
    "date": phrase_in("a blank on a worksheet", "Date"),
    "page": phrase("p.\xa0{page}", page=_PAGE),
    "puzzle-page": phrase("Puzzle p.\xa0{page}", page=_PAGE),
    "hint-page": phrase("Hint p.\xa0{page}", page=_PAGE),
    "solution-page": phrase("Solution p.\xa0{page}", page=_PAGE),
    "diagram": phrase("Diagram"),
    "qr-code": phrase("QR code"),
    "solution": phrase("Solution"),
    "numbered-puzzle": phrase("Puzzle {number}", number=_NUMBER),
    "numbered-solution": phrase("Solution {number}", number=_NUMBER),
}
