"""Page references between a puzzle, its hints and its solution.

A book's parts are typeset apart, so each is told the pages of the places that it names.
"""

from collections.abc import Callable, Mapping

from generator.books.layout.manuscript import Entry, Manuscript
from puzzles.language import template

#: The page of each named place, such as "solution-12". A draft knows none.
Places = Mapping[str, int]
#: An entry's references, each with its words and the name of the place that it leads to.
References = Callable[[Entry], list[dict[str, str]]]

_WORDS = {
    "puzzle": template("Puzzle p.\xa0{page}"),
    "back": template("p.\xa0{page}"),
    "hint": template("Hint p.\xa0{page}"),
    "second-hint": template("Next p.\xa0{page}"),
    "solution": template("Solution p.\xa0{page}"),
}
#: A hint has little room for the way back to its puzzle.
_LEADS_TO = {"back": "puzzle"}


def references_to(kinds: tuple[str, ...], places: Places, manuscript: Manuscript) -> References:
    def references(entry: Entry) -> list[dict[str, str]]:
        names = {kind: f"{_LEADS_TO.get(kind, kind)}-{entry.number}" for kind in kinds}
        return [
            {"words": manuscript.say(_WORDS[kind](page=str(places.get(name, 0)))), "place": name}
            for kind, name in names.items()
            if kind != "second-hint" or entry.hints[1:]
        ]

    return references


def no_references(_entry: Entry) -> list[dict[str, str]]:
    return []
