"""A section of hints or solutions, in parts that end where pages do."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from generator.books.games import Cut
from generator.books.layout.answers import hint_rows, solution_rows
from generator.books.layout.interior import answer_titles
from generator.books.layout.manuscript import Entry, Manuscript
from generator.books.layout.references import Places, references_to
from generator.books.paper import Style
from generator.books.writing.typesetting import Part, Typesetter

#: A section of more than twice so many is set in parts, which bounds the typesetter's memory.
ENTRIES_IN_A_PART = {"hint": 200, "second-hint": 200, "solution": 60}
_LEADS_TO = {"hint": ("back", "second-hint"), "second-hint": ("back",), "solution": ("puzzle",)}


class AnswerSection:
    """It is drafted at once, to count its pages. `kind` is "hint", "second-hint" or "solution"."""

    def __init__(
        self,
        kind: str,
        manuscript: Manuscript,
        entries: Sequence[Entry],
        typesetter: Typesetter,
        *,
        refers_back: bool = True,
    ) -> None:
        self._kind, self._manuscript, self._typesetter = kind, manuscript, typesetter
        self._leads_to = _LEADS_TO[kind] if refers_back else ()
        #: Each part's entries, and how many of the section's pages come before it.
        self._runs: list[tuple[Sequence[Entry], int]] = []
        self._places: dict[str, int] = {}
        self.pages = 0
        self._draft(entries)

    def places(self, first_page: int) -> dict[str, int]:
        return {name: first_page + page - 1 for name, page in self._places.items()}

    def jobs(self, style: Style, places: Places, first_page: int) -> Iterator[Callable[[], Part]]:
        """Each sets a part."""
        for run, before in self._runs:
            yield partial(self._set, run, not before, style, places, first_page + before)

    def _set(
        self, run: Sequence[Entry], opens: bool, style: Style, places: Places, page: int
    ) -> Part:
        return self._typesetter.part(
            "answers", self._fields(run, opens, style, places), style, page
        )

    def _draft(self, entries: Sequence[Entry]) -> None:
        """A part leaves its last page's entries to the next, so that no page is left half empty."""
        most = ENTRIES_IN_A_PART[self._kind]
        if len(entries) <= 2 * most:
            most = len(entries)
        while entries:
            run = entries[:most]
            draft = self._drafted(run)
            last = {place.name for place in draft.places if place.page == draft.next_page - 1}
            kept = [each for each in run if f"{self._kind}-{each.number}" not in last]
            if entries[most:] and 0 < len(kept) < len(run):
                run = run[: run.index(kept[-1]) + 1]
                draft = self._drafted(run)
            self._runs.append((run, self.pages))
            self._places |= {place.name: place.page for place in draft.places}
            self.pages += draft.pages
            entries = entries[len(run) :]

    def _drafted(self, run: Sequence[Entry]) -> Part:
        style = self._manuscript.style
        fields = self._fields(run, not self.pages, style, {})
        return self._typesetter.draft("answers", fields, style, self.pages + 1)

    def _fields(
        self, run: Sequence[Entry], opens: bool, style: Style, places: Places
    ) -> dict[str, Any]:
        kind, manuscript = self._kind, self._manuscript
        references = references_to(self._leads_to, places, manuscript)
        return {
            "kind": kind,
            "title": answer_titles(manuscript)[kind],
            "opens": opens,
            "is-close": manuscript.cut >= Cut.TYPE,
            "has-next": kind == "hint" and manuscript.has_second_hints,
            "rows": solution_rows(run, style, references)
            if kind == "solution"
            else hint_rows(run, int(kind != "hint"), references),
        }
