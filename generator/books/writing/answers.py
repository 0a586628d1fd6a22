"""Setting a section of hints or solutions, in parts that end where pages do."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from generator.books.layout.answers import hint_rows, solution_rows
from generator.books.layout.interior import answer_titles
from generator.books.layout.manuscript import Entry, Manuscript
from generator.books.layout.references import Places, references_to
from generator.books.paper import Style
from generator.books.writing.typesetting import Part, Typesetter

#: The most entries in a part, which bounds the typesetter's memory.
ENTRIES_IN_A_PART = {"hint": 400, "second-hint": 400, "solution": 120}
_LEADS_TO = {"hint": ("back", "second-hint"), "second-hint": ("back",), "solution": ("puzzle",)}


class AnswerSection:
    """`kind` is "hint", "second-hint" or "solution"."""

    def __init__(
        self, kind: str, manuscript: Manuscript, entries: Sequence[Entry], typesetter: Typesetter
    ) -> None:
        self._kind, self._manuscript, self._typesetter = kind, manuscript, typesetter
        self._runs = list(self._cut(entries))

    def drafted(self, first_page: int) -> list[Part]:
        return self._chained(self._typesetter.draft, self._manuscript.style, {}, first_page)

    def set(self, style: Style, places: Places | None, first_page: int) -> list[Part]:
        """Without `places`, it has no page references."""
        return self._chained(self._typesetter.part, style, places, first_page)

    def _chained(
        self, make: Callable[..., Part], style: Style, places: Places | None, first_page: int
    ) -> list[Part]:
        parts: list[Part] = []
        for run in self._runs:
            start = parts[-1].next_page if parts else first_page
            parts.append(make("answers", self._fields(run, not parts, style, places), style, start))
        return parts

    def _cut(self, entries: Sequence[Entry]) -> Iterator[Sequence[Entry]]:
        """A part leaves its last page's entries to the next, so that no page is left half empty."""
        most, style, start = ENTRIES_IN_A_PART[self._kind], self._manuscript.style, 0
        while len(entries) - start > most:
            run = entries[start : start + most]
            draft = self._typesetter.draft(
                "answers", self._fields(run, not start, style, {}), style
            )
            last = {place.name for place in draft.places if place.page == draft.pages}
            carried = [at for at, each in enumerate(run) if f"{self._kind}-{each.number}" in last]
            length = min(carried, default=most) or most
            yield run[:length]
            start += length
        yield entries[start:]

    def _fields(
        self, entries: Sequence[Entry], opens: bool, style: Style, places: Places | None
    ) -> dict[str, Any]:
        kind, manuscript = self._kind, self._manuscript
        kinds = () if places is None else _LEADS_TO[kind]
        references = references_to(kinds, places or {}, manuscript)
        return {
            "kind": kind,
            "title": answer_titles(manuscript)[kind],
            "opens": opens,
            "has-next": kind == "hint" and manuscript.has_second_hints,
            "rows": solution_rows(entries, style, references)
            if kind == "solution"
            else hint_rows(entries, int(kind != "hint"), references),
        }
