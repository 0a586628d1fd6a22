"""What the composing API takes and gives."""

from typing import Any

from pydantic import Field

from generator.findings import Flaw
from generator.verifying import Soundness
from puzzles.byline import MOST_CHARACTERS
from puzzles.language import Phrase
from puzzles.schema import Schema

_OWN_WORDS = f"At most {MOST_CHARACTERS} characters."


class Work(Schema):
    draft: dict[str, Any] = Field(
        description="The problem's fields, as records have them. `win_in` may be left out."
    )
    title: str = Field(default="", description=_OWN_WORDS)
    author: str = Field(default="", description=_OWN_WORDS)


class VerdictWanted(Work):
    patient: bool = Field(default=False, description="Search for longer, after `undecided`.")


class Proved(Schema):
    record: dict[str, Any] = Field(description="The whole record, as `trikuan import` takes it.")
    summary: Phrase = Field(description="Its task, grade and themes, in a few words.")
    moves: tuple[str, ...] = Field(description="The solution, written as a flaw's moves are.")
    link: str = Field(description="The path of the page that plays it. Nothing is stored.")


class Verdict(Schema):
    status: Soundness
    puzzle: Proved | None = Field(default=None, description="If it is sound.")
    flaws: tuple[Flaw, ...] = ()
    has_every_flaw: bool = Field(description="False if a limit ended the list.")


class Suggestion(Schema):
    kind: str = Field(description="Such as `stone-moved`. Several changes are joined by `+`.")
    text: Phrase
    cells: tuple[str, ...] = Field(description="The cells that differ from the draft's.")
    puzzle: Proved


class Repairs(Schema):
    repairs: tuple[Suggestion, ...] = Field(description="Smallest first. None for a sound draft.")
    is_finished: bool = Field(description="False if time ran out, so that there may be more.")
