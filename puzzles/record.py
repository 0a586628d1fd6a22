"""The puzzle record: what every game's problems, puzzles and attempts have in common."""

import hashlib
import json
import textwrap
from abc import abstractmethod
from functools import cache
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, ConfigDict, Field, field_validator, model_validator

from puzzles.arguments import Keyword
from puzzles.byline import Byline, byline_fields
from puzzles.diagrams import Paint, unpainted
from puzzles.errors import InputError
from puzzles.language import Phrase, phrase, phrase_in, plain
from puzzles.schema import Schema, is_empty, lower_case
from puzzles.svg import COLOUR, Palette, for_notebook

FORMAT = 1
ID_LENGTH = 16  # hexadecimal digits: 64 bits
#: A score places a puzzle within its grade, from 0 to 1. This stands in for one not yet known.
MIDDLING_SCORE = 0.5


class Difficulty(Keyword):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @property
    def rank(self) -> int:
        return list(Difficulty).index(self)

    @property
    def label(self) -> Phrase:
        return _GRADE_LABELS[self]


_GRADE_LABELS = {
    Difficulty.EASY: phrase_in("grade", "Easy"),
    Difficulty.MEDIUM: phrase_in("grade", "Medium"),
    Difficulty.HARD: phrase_in("grade", "Hard"),
    Difficulty.EXPERT: phrase_in("grade", "Expert"),
}


class Problem(Schema):
    """The fields that state a task, with no word of its answer."""

    format: int = FORMAT
    game: str

    @field_validator("format")
    @classmethod
    def _require_known_format(cls, number: int) -> int:
        if number != FORMAT:
            raise InputError(
                phrase(
                    "this release reads format {known}, not {given}",
                    known=FORMAT,
                    given=str(number),
                )
            )
        return number

    @classmethod
    def parse_draft(cls, fields: object) -> Schema:
        """What a setter states, which may be less than a problem. It need not be sound."""
        return cls.parse(fields)

    @abstractmethod
    def canonical(self) -> Self:
        """The same thing in the one form that all its turnings and recolourings share."""

    @abstractmethod
    def statement(self) -> str:
        """The problem as one line. Ids are hashes of this, so it must never change."""

    @abstractmethod
    def task_phrase(self) -> Phrase:
        """What to do, in a sentence for a player."""

    def task(self) -> str:
        return plain(self.task_phrase())

    @abstractmethod
    def draw(self, palette: Palette | str = COLOUR, *, marked: object = None) -> str:
        """Everything that a player needs to see, as one SVG picture.

        `marked` is cells to outline: whatever `puzzles.marks` reads.
        """

    def diagram(self, paint: Paint = unpainted) -> str:
        """The same as plain text, for a terminal."""
        return self.statement()

    @abstractmethod
    def pack(self) -> bytes:
        """The problem in few enough bytes for a link. Printed books hold these for good."""

    @classmethod
    @abstractmethod
    def unpack(cls, packed: bytes) -> "Problem": ...

    def computed_id(self) -> str:
        return _id_of_canonical(self.canonical())

    def _gist(self) -> str:
        return textwrap.shorten(self.statement(), 80)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._gist()}>"

    def _repr_svg_(self) -> str:
        return for_notebook(self.draw(), self.task())


class Puzzle(Problem):
    """A problem with its solution and grade. Only `verify` says whether it is sound."""

    model_config = ConfigDict(serialize_by_alias=True)

    #: Fields that are worked out from the others when absent. Tables have no column for them.
    derived_fields: ClassVar[tuple[str, ...]] = ()

    id: Annotated[str, BeforeValidator(lower_case)] = ""
    difficulty: Annotated[Difficulty, BeforeValidator(lower_case)]
    #: `title` in a record. `title()` is Trikuan's own few words, which every puzzle has.
    setter_title: str = Field(default="", serialization_alias="title", exclude_if=is_empty)
    author: str = Field(default="", exclude_if=is_empty)
    as_drawn: bool = Field(
        default=False,
        exclude_if=is_empty,
        description="Whether it was composed, and so is never turned or recoloured.",
    )

    @model_validator(mode="before")
    @classmethod
    def _read_byline(cls, fields: Any) -> Any:
        return fields | byline_fields(fields) if isinstance(fields, dict) else fields

    @property
    def byline(self) -> Byline:
        return Byline(self.setter_title, self.author)

    @property
    @abstractmethod
    def tags(self) -> tuple[str, ...]:
        """What people choose puzzles by, such as themes or a kind, with the leading one first."""

    @property
    def variety(self) -> str:
        """Which of its game's varieties it is, if any. The record says, without a search."""
        return ""

    @property
    def suits_daily(self) -> bool:
        return True

    @abstractmethod
    def title_phrase(self) -> Phrase:
        """A few words that give nothing away, such as "Win in 3"."""

    def title(self) -> str:
        return plain(self.title_phrase())

    @abstractmethod
    def draw_solution(self, palette: Palette | str = COLOUR) -> str: ...

    def solution_diagram(self, paint: Paint = unpainted) -> str:
        """The solution as plain text, to follow `diagram`."""
        return json.dumps(self.fields().get("solution"))

    def oriented(self, canonical: Self) -> Self:
        """The copy to publish: its canonical form, unless this puzzle has a right way up."""
        return canonical

    def drawn_as(self, problem: Any) -> Self:
        """This puzzle turned and recoloured to match a problem, or a draft, that has its id."""
        return self

    def standard(self) -> Self:
        """The one copy that stands for its id, however a setter drew it."""
        canonical = self.canonical()
        return self.oriented(canonical).model_copy(update={"id": _id_of_canonical(canonical)})

    def published(self) -> Self:
        """The record as generators and `import` write it, with its id."""
        return self.standard().drawn_as(self) if self.as_drawn else self.standard()

    def composed(self, byline: Byline) -> Self:
        """The record as a setter's own."""
        fields = {"setter_title": byline.title, "author": byline.author, "as_drawn": True}
        return self.model_copy(update=fields)

    @classmethod
    @cache
    def field_names(cls) -> tuple[str, ...]:
        """In the order in which files have them, with the answer last."""
        first = ("format", "id", "game", "difficulty", "title", "author", "as_drawn")
        last = ("solution", "history")
        own = [name for name in cls.model_fields if name not in (*first, *last, "setter_title")]
        return (*first, *own, *(name for name in last if name in cls.model_fields))

    def fields(self) -> dict[str, Any]:
        fields = self.model_dump(mode="json")
        return {name: fields[name] for name in self.field_names() if name in fields}

    def to_json(self) -> str:
        return json.dumps(self.fields(), separators=(",", ":"))

    def __repr__(self) -> str:
        """It gives nothing away."""
        name = " ".join(filter(None, (type(self).__name__, self.id)))
        byline = f", {line}" if (line := self.byline.line()) else ""
        return f"<{name}: {self.title()} ({self.difficulty}){byline}>"

    def _repr_svg_(self) -> str:
        return for_notebook(self.draw(), self.byline.line(), self.task())


class Attempt(Schema):
    """What a player has done so far."""


def _id_of_canonical(problem: Problem) -> str:
    text = f"{problem.game} {problem.statement()}"
    return hashlib.sha256(text.encode()).hexdigest()[:ID_LENGTH]
