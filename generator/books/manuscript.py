"""Everything that a book says, before any thought of pages. The PDF and the EPUB both set this."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property

from generator.books.drawings import Drawing
from generator.books.games import PAGES, Paragraph, Passage
from generator.books.plan import Chapter
from generator.books.spec import Spec
from generator.books.workshop import QUIET, Workshop
from puzzles.games import GAMES
from puzzles.links import portable_link
from puzzles.record import Puzzle

#: Hints and a solution, by the id of their puzzle.
Answers = dict[str, tuple[Sequence[str], Passage]]


@dataclass(frozen=True, eq=False)
class Entry:
    """A puzzle in its place in a book."""

    number: int
    puzzle: Puzzle
    hints: Sequence[str]
    solution: Passage
    #: Its address on the spec's site, if there is one.
    link: str

    @cached_property
    def diagrams(self) -> list[Drawing]:
        return PAGES[self.puzzle.game].diagrams(self.puzzle)


@dataclass(frozen=True)
class Section:
    title: str
    passages: Sequence[Passage]


class Manuscript:
    """`answers` may be shared between drafts of one book, so that no puzzle is explained twice."""

    def __init__(
        self,
        spec: Spec,
        chapters: Sequence[Chapter],
        workshop: Workshop = QUIET,
        answers: Answers | None = None,
    ) -> None:
        self.spec = spec
        self.chapters = chapters
        self.puzzles = [puzzle for chapter in chapters for puzzle in chapter.puzzles]
        self.games = [game for game in PAGES if any(each.game == game for each in self.puzzles)]
        self._workshop = workshop
        self._answers = {} if answers is None else answers

    @property
    def title(self) -> str:
        games = _listed([GAMES[game].title for game in self.games])
        return self.spec.title or f"{games} Puzzles"

    @property
    def subtitle(self) -> str:
        return self.spec.subtitle or f"{summary(self.puzzles)}, with hints and solutions"

    @property
    def back_cover(self) -> list[str]:
        pitches = [PAGES[game].pitch for game in self.games if PAGES[game].pitch]
        promise = "Every puzzle is proved to have one answer, and all you need is a pencil."
        return self.spec.back_cover.split("\n\n") if self.spec.back_cover else [*pitches, promise]

    @property
    def imprint(self) -> list[str]:
        """The lines of the copyright page."""
        spec = self.spec
        year, holder = spec.year or datetime.now(UTC).year, spec.author or spec.publisher
        lines = [
            holder and f"Copyright © {year} {holder}",
            spec.publisher and f"Published by {spec.publisher}",
            spec.isbn and f"ISBN {spec.isbn}",
            *(PAGES[game].credit for game in self.games),
            "This book is neither made nor endorsed by any game’s designer or publisher.",
            "The puzzles were composed and proved by computer, with Trikuan.",
        ]
        return list(filter(None, lines))

    @property
    def emblems(self) -> list[Drawing]:
        return [PAGES[game].emblem(self.of_game(game)[0]) for game in self.games]

    def of_game(self, game: str) -> list[Puzzle]:
        return [puzzle for puzzle in self.puzzles if puzzle.game == game]

    @cached_property
    def lessons(self) -> list[Section]:
        """All that comes between the contents and the first puzzle."""
        sections = [Section("How to use this book", [Passage(self._advice())])]
        if self.spec.introduction:
            paragraphs = [Paragraph(text) for text in self.spec.introduction.split("\n\n")]
            sections.insert(0, Section("Introduction", [Passage(paragraphs)]))
        for game in self.games:
            pages = PAGES[game]
            examples = pages.worked_examples(self.of_game(game), self._workshop.deadline)
            sections.append(Section(f"How to play {GAMES[game].title}", pages.rules() + examples))
        return sections

    @cached_property
    def entries(self) -> list[list[Entry]]:
        """By chapter, numbered through the book."""
        chapters: list[list[Entry]] = [[] for _ in self.chapters]
        with self._workshop.progress("Explaining", len(self.puzzles)) as show:
            for index, entries in enumerate(chapters):
                for number, puzzle in self.numbered(index):
                    entries.append(self._entry(number, puzzle))
                    show(number)
        return chapters

    @property
    def all_entries(self) -> list[Entry]:
        return [entry for chapter in self.entries for entry in chapter]

    def numbered(self, chapter: int) -> list[tuple[int, Puzzle]]:
        earlier = sum(len(each.puzzles) for each in self.chapters[:chapter])
        return list(enumerate(self.chapters[chapter].puzzles, earlier + 1))

    def link(self, puzzle: Puzzle) -> str:
        return self.spec.site and portable_link(self.spec.site, puzzle)

    def _entry(self, number: int, puzzle: Puzzle) -> Entry:
        pages, deadline = PAGES[puzzle.game], self._workshop.deadline
        deadline.check()
        if puzzle.id not in self._answers:
            self._answers[puzzle.id] = (
                pages.hints(puzzle, deadline),
                pages.solution(puzzle, deadline),
            )
        return Entry(number, puzzle, *self._answers[puzzle.id], self.link(puzzle))

    def _advice(self) -> list[Paragraph]:
        texts = [
            "Every puzzle here has been proved to have exactly one answer, so reasoning will "
            "always find it. The dots beside a puzzle give its grade, from one for easy to four "
            "for expert. Work in pencil.",
            "If you are stuck, turn to the hints, and read no more than you need. Each puzzle "
            "leads to its hint and its solution, and those lead back.",
        ]
        if self.spec.site:
            texts.append(f"You can also play each puzzle on a screen, at {self.spec.site}.")
        return [Paragraph(text) for text in texts]


def summary(puzzles: Sequence[Puzzle]) -> str:
    """Such as "12 puzzles from easy to hard"."""
    grades = sorted({puzzle.difficulty for puzzle in puzzles}, key=lambda grade: grade.rank)
    noun = "puzzles" if puzzles[1:] else "puzzle"
    if grades[1:]:
        return f"{len(puzzles):,} {noun} from {grades[0]} to {grades[-1]}"
    return f"{len(puzzles):,} {grades[0]} {noun}"


def users_text(spec: Spec) -> dict[str, str]:
    """What the spec wants printed, by key."""
    keys = ("title", "subtitle", "author", "publisher", "introduction", "back_cover", "site")
    texts: Iterable[tuple[str, str]] = (
        (f"chapters[{index}].title", chapter.title) for index, chapter in enumerate(spec.chapters)
    )
    return {key: getattr(spec, key) for key in keys} | dict(texts)


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
