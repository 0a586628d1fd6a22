"""Trigon's part of the puzzle record."""

from calendar import SUNDAY
from enum import StrEnum
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from puzzles.diagrams import Paint, unpainted
from puzzles.errors import InputError
from puzzles.games import Game, Tag, TagNoun, Variety
from puzzles.language import (
    Phrase,
    phrase,
    phrase_in,
    plural,
)
from puzzles.record import Attempt, Problem, Puzzle
from puzzles.schema import is_empty, lower_case
from puzzles.svg import COLOUR, Palette, as_palette, for_caller
from puzzles.trigon import packing
from puzzles.trigon.board import BOARD, Cells, format_cells, read_marks
from puzzles.trigon.canonical import (
    Recolouring,
    given_order,
    hand_order,
    moved,
    way_from_canonical,
    way_to_canonical,
)
from puzzles.trigon.contact import in_laying_order
from puzzles.trigon.diagram import problem_diagram
from puzzles.trigon.drawing import draw_problem, holes_of, markable
from puzzles.trigon.fields import CellsField, PieceField, PlacementField
from puzzles.trigon.pictures import FEWEST_CELLS, PICTURES, Likeness, likeness_of
from puzzles.trigon.pieces import SHAPES, Colour, Piece, Placement
from puzzles.trigon.symmetry import Symmetry
from puzzles.trigon.validity import require_valid
from puzzles.typed import keyword

PIECES_IN_THE_BOX = len(Colour) * len(SHAPES)
#: Trigon's one variety: a tiling with this many pieces in hand, or more.
LARGE, FEWEST_IN_A_LARGE_TILING = "large", 12

Solution = tuple[Placement, ...]
Placements = Annotated[tuple[PlacementField, ...], Field(max_length=PIECES_IN_THE_BOX)]


class Kind(StrEnum):
    FINISH = "finish"
    TILING = "tiling"
    FIT = "fit"
    STARS = "stars"
    BRIDGE = "bridge"


TASKS = {
    Kind.FINISH: phrase("Lay the last pieces of the 88-piece solitaire."),
    Kind.TILING: phrase("Fill the outline exactly with the pieces."),
    Kind.FIT: phrase("Lay all the pieces on the board, around its holes."),
    Kind.STARS: phrase("Lay all the pieces so that every star is covered."),
    Kind.BRIDGE: phrase(
        "Lay all the pieces so that the two given pieces of one colour are joined."
    ),
}
_KIND_TITLES = {
    Kind.FINISH: phrase_in("Trigon kind", "Finish"),
    Kind.TILING: phrase_in("Trigon kind", "Tiling"),
    Kind.FIT: phrase_in("Trigon kind", "Fit"),
    Kind.STARS: phrase_in("Trigon kind", "Stars"),
    Kind.BRIDGE: phrase_in("Trigon kind", "Bridge"),
}


class TrigonProblem(Problem):
    """A valid problem's given pieces are real, distinct, on the board, and clear of each other."""

    game: Literal["trigon"] = "trigon"
    board: CellsField = Field(
        default_factory=lambda: BOARD, exclude_if=lambda cells: cells == BOARD
    )
    starts: CellsField = Field(default_factory=frozenset, exclude_if=is_empty)
    cover: CellsField = Field(default_factory=frozenset, exclude_if=is_empty)
    given: Placements = Field(default=(), exclude_if=is_empty)
    hand: tuple[PieceField, ...] = Field(max_length=PIECES_IN_THE_BOX)
    picture: str = Field(
        default="",
        exclude_if=is_empty,
        description="What the board is a picture of, such as `fish`. It is no part of the id.",
    )

    @model_validator(mode="before")
    @classmethod
    def _read_null_as_absent(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        present = {name: value for name, value in fields.items() if value is not None}
        if "stars" in present and "starts" not in present:
            raise InputError(phrase("there is no field 'stars': starred cells go in 'cover'"))
        # Records have long been free to hold a `pictures` of their own, which is no misspelling.
        return {"picture": ""} | present

    @field_validator("picture", mode="before")
    @classmethod
    def _name_the_picture(cls, name: object, read: ValidationInfo) -> object:
        """A picture's name on an outline of a picture's size is a claim, which `verify` checks.

        Anything else is a field of the record's author, and the outline gives the name.
        """
        claim = keyword(name) if isinstance(name, str) else ""
        board = read.data.get("board", BOARD)
        if claim in PICTURES and FEWEST_CELLS <= len(board) < len(BOARD):
            return claim
        likeness = likeness_of(board)
        return likeness.picture.name if likeness else ""

    @model_validator(mode="after")
    def _require_valid(self) -> Self:
        require_valid(self.board, self.starts, self.cover, self.given, self.hand)
        return self

    @property
    def free(self) -> Cells:
        """The cells on which the hand may be laid."""
        return self.board.difference(*(placement.cells for placement in self.given))

    @property
    def likeness(self) -> Likeness | None:
        """What the outline is truly a picture of, whatever `picture` claims."""
        return likeness_of(self.board)

    def transformed(self, symmetry: Symmetry, recolouring: Recolouring) -> Self:
        hand = (Piece(recolouring[colour], shape) for colour, shape in self.hand)
        return self.model_copy(
            update={
                "board": symmetry.cells(self.board),
                "starts": symmetry.cells(self.starts),
                "cover": symmetry.cells(self.cover),
                "given": tuple(sorted(moved(self.given, symmetry, recolouring), key=given_order)),
                "hand": tuple(sorted(hand, key=hand_order)),
            }
        )

    def canonical(self) -> Self:
        return self.transformed(*way_to_canonical(self))

    def statement(self) -> str:
        areas = [format_cells(area) for area in (self.board, self.starts, self.cover)]
        given = " ".join(f"{colour}:{format_cells(cells)}" for colour, cells in self.given)
        return ";".join([*areas, given, ",".join(map(str, self.hand))])

    def apparent_kind(self) -> Kind:
        """The kind that the problem's own fields suggest."""
        if self.starts:
            return Kind.FINISH
        if self.cover:
            return Kind.TILING if self.cover >= self.free else Kind.STARS
        colours = [colour for colour, _ in self.given]
        return Kind.BRIDGE if len(set(colours)) < len(colours) else Kind.FIT

    def task_phrase(self) -> Phrase:
        return self._task_of(self.apparent_kind())

    def _task_of(self, kind: Kind) -> Phrase:
        if kind is Kind.FIT and not holes_of(self.board):
            return phrase("Lay all the pieces on the board.")
        return TASKS[kind]

    def draw(self, palette: Palette | str = COLOUR, *, marked: object = None) -> str:
        cells = read_marks(marked, markable(self.board))
        return for_caller(draw_problem(self, as_palette(palette), marked=cells), marked)

    def diagram(self, paint: Paint = unpainted) -> str:
        return problem_diagram(self, paint)

    def _gist(self) -> str:
        return f"{self.apparent_kind()}, {len(self.hand)} in hand, {len(self.free)} free cells"

    def pack(self) -> bytes:
        given = {piece: laid.cells for laid in self.given if (piece := laid.piece)}
        return packing.pack((self.board, self.starts, self.cover), self.hand, given)

    @classmethod
    def unpack(cls, packed: bytes) -> "TrigonProblem":
        return TrigonProblem.parse(packing.unpack(packed))


class TrigonPuzzle(TrigonProblem, Puzzle):
    derived_fields = ("picture",)

    kind: Annotated[Kind, BeforeValidator(lower_case)]
    solution: Placements

    @property
    def tags(self) -> tuple[str, ...]:
        return (self.kind.value,)

    @property
    def variety(self) -> str:
        is_large = self.kind is Kind.TILING and len(self.hand) >= FEWEST_IN_A_LARGE_TILING
        return LARGE if is_large else ""

    def title_phrase(self) -> Phrase:
        kind, count = _KIND_TITLES[self.kind], len(self.hand)
        if likeness := self.likeness:
            return plural(
                "{picture}, {count} piece",
                "{picture}, {count} pieces",
                count,
                picture=likeness.picture.title,
            )
        return plural("{kind}, {count} piece", "{kind}, {count} pieces", count, kind=kind)

    def oriented(self, canonical: Self) -> Self:
        """A picture is stood upright, by way of the form that all its copies share."""
        # A start outside the outline could be carried off the board.
        if not canonical.likeness or not self.starts <= self.board:
            return canonical
        unchanged = {colour: colour for colour in Colour}
        return canonical.transformed(canonical.likeness.righting, unchanged)

    def drawn_as(self, problem: TrigonProblem) -> Self:
        return self.canonical().transformed(*way_from_canonical(problem))

    def task_phrase(self) -> Phrase:
        return self._task_of(self.kind)

    def transformed(self, symmetry: Symmetry, recolouring: Recolouring) -> Self:
        copy = super().transformed(symmetry, recolouring)
        laid = moved(self.solution, symmetry, recolouring)
        return copy.model_copy(update={"solution": in_laying_order(laid, copy.given, copy.starts)})

    def draw_solution(self, palette: Palette | str = COLOUR) -> str:
        return draw_problem(self, as_palette(palette), self.solution)

    def solution_diagram(self, paint: Paint = unpainted) -> str:
        return problem_diagram(self, paint, self.solution)


class TrigonAttempt(Attempt):
    pieces: Placements = Field(description="The pieces laid so far, in any order.")


GAME = Game(
    name="trigon",
    title=phrase_in("game", "Trigon"),
    problem=TrigonProblem,
    puzzle=TrigonPuzzle,
    attempt=TrigonAttempt,
    tag_noun=TagNoun(
        "kind",
        phrase("Kind"),
        lambda count: plural("Kind in this puzzle", "Kinds in this puzzle", count),
    ),
    tags={kind.value: Tag(_KIND_TITLES[kind], task) for kind, task in TASKS.items()},
    tag_rest_days=1,
    varieties={
        LARGE: Variety(
            phrase_in("Trigon kind", "Large tiling"),
            weekday=SUNDAY,
            meaning=phrase("A tiling with twelve or more pieces to lay."),
        )
    },
    daily_by_default=True,
    harmless_fields=frozenset({"kind"}),
    export_formats={"blksgf": "puzzles.trigon.formats.writing:puzzle_as_blksgf"},
)
