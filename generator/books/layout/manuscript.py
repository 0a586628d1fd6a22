"""Everything that a book says, before any thought of pages. The PDF and the EPUB both set this.

Phrases end here: all the text that a manuscript gives out is in the book's language.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import Any

from generator.books.choosing.chapters import Chapter
from generator.books.context import QUIET, BuildContext
from generator.books.drawings import Drawing, Room
from generator.books.games import PAGES, Cut, Extra, Pages, Passage, Use
from generator.books.layout import usual_text
from generator.books.layout.bylines import printable
from generator.books.layout.explainer import Explainer
from generator.books.layout.typography import polished, polished_passage
from generator.books.paper import Style
from generator.books.planning.plan import Essay, Plan
from generator.books.prose import Prose, as_typed
from generator.learning.courses import COURSES
from puzzles.games import GAMES
from puzzles.language import phrase, said
from puzzles.links import portable_link
from puzzles.record import Puzzle


@dataclass(frozen=True, eq=False)
class Entry:
    """A puzzle in its place in a book."""

    number: int
    puzzle: Puzzle
    title: str
    task: str
    answer_label: str
    diagrams: Sequence[Drawing]
    #: Its address on the author's site, if there is one.
    link: str
    needs_whole_page: bool = False
    hints: Sequence[str] = ()
    solution: Passage = Passage()  # noqa: RUF009 (it is frozen)
    #: The setter's title and name, if it has them.
    byline: str = ""
    has_long_answer: bool = False
    reminder: str = ""


@dataclass(frozen=True)
class Section:
    title: str
    passages: Sequence[Passage]
    opens_page: bool = False


class Manuscript:
    """The drafts of one book share an `explainer`."""

    def __init__(
        self,
        plan: Plan,
        chapters: Sequence[Chapter],
        context: BuildContext = QUIET,
        explainer: Explainer | None = None,
        cut: Cut = Cut.NONE,
        use: Use = Use.PAGE,
    ) -> None:
        self.plan, self.author_text, self.style = plan, plan.author_text, plan.design.style
        self.chapters = [replace(each, title=self.say(each.title)) for each in chapters]
        self.puzzles = [puzzle for chapter in chapters for puzzle in chapter.puzzles]
        self.games = [game for game in PAGES if any(each.game == game for each in self.puzzles)]
        self._context = context
        self._explainer = explainer or Explainer(self.style.language, context)
        self.cut, self._use = cut, use
        self._pages: dict[str, Pages[Any]] = {}

    def shortened(self, cut: Cut) -> "Manuscript":
        return Manuscript(self.plan, self.chapters, self._context, self._explainer, cut, self._use)

    def used_on(self, use: Use) -> "Manuscript":
        return Manuscript(self.plan, self.chapters, self._context, self._explainer, self.cut, use)

    def styled(self, style: Style) -> "Manuscript":
        plan = replace(self.plan, design=replace(self.plan.design, style=style))
        return Manuscript(plan, self.chapters, self._context, self._explainer, self.cut, self._use)

    def say(self, text: str) -> str:
        """A phrase in the book's language, or the author's own text as it is."""
        return str(said(text, self.style.language))

    @property
    def title(self) -> str:
        return self.author_text.title or self.say(usual_text.title(self.games))

    @property
    def subtitle(self) -> str:
        return self.author_text.subtitle or self.say(usual_text.subtitle(self.puzzles))

    @property
    def series(self) -> str:
        """With the volume. Empty for a book that has neither."""
        return self.say(usual_text.series(self.author_text))

    @property
    def back_cover(self) -> Prose:
        usual = usual_text.back_cover(
            map(self.pages, self.games), on_paper=self._use is not Use.SCREEN
        )
        return self.author_text.back_cover or as_typed(*map(self.say, usual))

    @property
    def imprint(self) -> list[str]:
        return list(map(self.say, usual_text.imprint(self.author_text, self.games)))

    @cached_property
    def emblems(self) -> list[Drawing]:
        volume = self.author_text.volume or 1
        return [self.pages(game).emblem(self._of_game(game)[0], volume) for game in self.games]

    @property
    def forewords(self) -> list[Essay]:
        pencil = []
        if self._use is not Use.SCREEN:
            own = (PAGES[game].pencil_advice for game in self.games if self.cut < Cut.ROOM)
            pencil = [phrase("Work in pencil."), *own]
        advice = map(self.say, usual_text.advice(self.author_text.site, pencil))
        essays = [
            Essay(self.say(phrase("Introduction")), self.author_text.introduction),
            Essay(self.say(phrase("How to use this book")), as_typed(*advice)),
        ]
        return [essay for essay in essays if essay.text]

    @cached_property
    def lessons(self) -> list[Section]:
        """Each game's rules and worked examples, and then the techniques."""
        return [*map(self._how_to_play, self.games), *self.techniques]

    @cached_property
    def techniques(self) -> list[Section]:
        if self.cut >= Cut.TECHNIQUES or self.plan.design.has_techniques is False:
            return []
        sections = (self._techniques(game) for game in self.games if game in COURSES)
        return [section for section in sections if section.passages]

    @cached_property
    def unexplained(self) -> list[list[Entry]]:
        """By chapter, numbered through the book, without the answers, which are slow to make."""
        return list(map(self.chapter_entries, range(len(self.chapters))))

    @cached_property
    def all_entries(self) -> list[Entry]:
        entries = []
        with self._context.progress("Explaining", len(self.puzzles)) as show:
            for entry in chain.from_iterable(self.unexplained):
                entries.append(self.explained(entry))
                show(entry.number)
        return entries

    @property
    def has_second_hints(self) -> bool:
        return self.cut < Cut.SECOND_HINTS

    def chapter_entries(self, chapter: int) -> list[Entry]:
        return list(map(self._entry, self.numbers(chapter), self.chapters[chapter].puzzles))

    def explained(self, entry: Entry) -> Entry:
        hints, solution = self._explainer.answer(entry.puzzle)
        hints = hints if self.has_second_hints else hints[:1]
        return replace(
            entry, hints=hints, solution=solution.after(self.cut) if self.cut else solution
        )

    def numbers(self, chapter: int) -> range:
        first = 1 + sum(len(each.puzzles) for each in self.chapters[:chapter])
        return range(first, first + len(self.chapters[chapter].puzzles))

    def summary(self, chapter: int) -> str:
        return self.say(usual_text.summary(self.chapters[chapter].puzzles))

    def extras(self, room: Room) -> list[Extra]:
        return [
            Extra(self.polished(title), self.polished(advice), drawing)
            for game in PAGES
            for title, advice, drawing in self.pages(game).extras(self.plan.design.extras, room)
        ]

    def pages(self, game: str) -> Pages[Any]:
        if game not in self._pages:
            pages = PAGES[game].in_language(self.style.language)
            self._pages[game] = pages.for_puzzles(self._of_game(game))
        return self._pages[game]

    def polished(self, text: str) -> str:
        return polished(text, self.style.language)

    def _of_game(self, game: str) -> list[Puzzle]:
        return [puzzle for puzzle in self.puzzles if puzzle.game == game]

    def _how_to_play(self, game: str) -> Section:
        pages, language = self.pages(game), self.style.language
        rules, examples = [each.after(self.cut) for each in pages.rules()], []
        if self.cut is not Cut.EXAMPLES:
            examples = self._explainer.worked_examples(self._of_game(game))
        passages = [polished_passage(each, language) for each in rules + examples]
        return Section(self.say(phrase("How to play {game}", game=GAMES[game].title)), passages)

    def _techniques(self, game: str) -> Section:
        grade = max((each.difficulty for each in self._of_game(game)), key=lambda each: each.rank)
        pages = self.pages(game)
        lessons = map(pages.technique, filter(pages.teaches, COURSES[game].lessons_for(grade)))
        passages = [polished_passage(each, self.style.language) for each in lessons]
        title = self.say(phrase("{game} techniques", game=GAMES[game].title))
        return Section(title, passages, opens_page=True)

    def _entry(self, number: int, puzzle: Puzzle) -> Entry:
        pages, site = self.pages(puzzle.game), self.author_text.site
        is_cramped = self._use is Use.PAGE and self.cut >= Cut.ROOM
        byline = puzzle.byline
        if self._use is not Use.SCREEN:
            byline = printable(byline, self.plan.design.fonts)
        return Entry(
            number,
            puzzle,
            title=self.polished(pages.title(puzzle)),
            task=self.polished(pages.task(puzzle)),
            answer_label=self.polished(pages.answer_label or "") if self._use is Use.PAGE else "",
            diagrams=pages.diagrams(puzzle, Use.CRAMPED_PAGE if is_cramped else self._use),
            link=site and portable_link(site, puzzle),
            needs_whole_page=pages.needs_whole_page(puzzle) and not is_cramped,
            byline=self.say(byline.line()),
            has_long_answer=pages.has_long_answers,
            reminder=self.polished(pages.reminder(puzzle) or "") if self._use is Use.CARD else "",
        )
