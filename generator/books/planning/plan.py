"""What a spec comes to: a small value for each job that the later stages do."""

import hashlib
from dataclasses import dataclass
from typing import NamedTuple

from generator.books.drawings import Room
from generator.books.fonts import Font
from generator.books.paper import Style
from generator.books.planning.kdp import Printing
from generator.books.prose import Prose
from puzzles.arguments import Keyword
from puzzles.record import Difficulty

MOST_PUZZLES = 5000
PER_PAGE = (1, 2, 3, 4, 6)
USUAL_COUNT = 60
USUAL_CHAPTER_COUNT = 12
USUAL_WORKSHEET_COUNT = 4
USUAL_MAT_COUNT = 8


class Form(Keyword):
    """What the puzzles of a spec are made into."""

    BOOK = "book"
    CARDS = "cards"
    MATS = "mats"


@dataclass(frozen=True)
class ChapterRequest:
    """What is left open is varied."""

    game: str
    difficulty: Difficulty | None = None
    tag: str | None = None
    count: int | None = None
    title: str = ""
    introduction: Prose = ()
    variety: str | None = None


class BookName(NamedTuple):
    title: str
    series: str
    volume: int | None
    #: What settles how many puzzles fill a page total, if they are to fill one.
    layout: tuple[object, ...] = ()


@dataclass(frozen=True)
class Wanted:
    """Which puzzles to choose."""

    #: The author's chapters, or else one request for each game, or for each variety named.
    requests: tuple[ChapterRequest, ...]
    has_own_chapters: bool
    total: int | None
    #: The page total that the requests without a count are to fill.
    pages: int | None
    seed: int | None
    #: Files of puzzles to take first, and of puzzles to leave out.
    records: tuple[str, ...]
    exclude: tuple[str, ...]
    #: For a spec that stands for one book, whatever its editions' files are called. None for a
    #: passing request, which gets other puzzles each time.
    name: BookName | None = None

    @property
    def has_open_counts(self) -> bool:
        return not self.total and not all(request.count for request in self.requests)

    def counts(self, open_total: int | None = None) -> list[int]:
        """How many puzzles each request gets. Those that name no count share `open_total`."""
        stated = [request.count for request in self.requests]
        sharers = stated.count(None)
        usual = USUAL_CHAPTER_COUNT * sharers if self.has_own_chapters else USUAL_COUNT
        total = self.total or open_total or usual
        shares = (total // sharers + (index < total % sharers) for index in range(sharers))
        return [count or next(shares) for count in stated]

    @property
    def fingerprint(self) -> str:
        """Alike for specs that ask for the same puzzles. Saved records hold it for good."""
        asked = [
            (each.game, each.tag, str(each.difficulty), each.count, *filter(None, [each.variety]))
            for each in self.requests
        ]
        fills = self.pages if self.has_open_counts else None
        return hashlib.sha256(repr((asked, self.total, self.seed, fills)).encode()).hexdigest()[:12]

    @property
    def marks(self) -> list[str]:
        """For each request, what a saved record says of the puzzles that met it."""
        fingerprint = self.fingerprint
        return [f"{fingerprint}/{index}" for index in range(len(self.requests))]


@dataclass(frozen=True)
class Essay:
    """Words alone under a title, such as a page about the author."""

    title: str
    text: Prose


@dataclass(frozen=True)
class AuthorText:
    """The author's own text. What is empty has a usual form, or none."""

    title: str
    subtitle: str
    author: str
    publisher: str
    year: int | None
    isbn: str
    series: str
    volume: int | None
    introduction: Prose
    back_pages: tuple[Essay, ...]
    back_cover: Prose
    site: str


@dataclass(frozen=True)
class Design:
    """How the pages look."""

    style: Style
    fonts: tuple[Font, ...]
    #: The most puzzles on a page, and an exact page total, if the author chose them.
    per_page: int | None
    pages: int | None
    extras: tuple[str, ...]
    #: None if the spec does not say, which means yes unless a saved book has no room for them.
    has_techniques: bool | None
    #: The paper of cards and mats.
    sheet: Room
    #: The side of a cell on a mat, in points.
    side: float | None

    @property
    def most_per_page(self) -> int:
        return self.per_page or self.style.usual_per_page


@dataclass(frozen=True)
class CoverDesign:
    colour: str
    #: Of the badge and the subtitle, where the colour is dark.
    accent: str
    #: As SVG, cut to its place.
    photograph: str | None


@dataclass(frozen=True)
class Plan:
    wanted: Wanted
    author_text: AuthorText
    design: Design
    cover: CoverDesign
    printing: Printing
    form: Form = Form.BOOK
