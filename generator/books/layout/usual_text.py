"""What every book says of itself, around the author's own text."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Any

from generator.books.games import PAGES, Pages
from generator.books.planning.plan import AuthorText
from puzzles.games import GAMES
from puzzles.language import Phrase, joined, listed, phrase, phrase_in, plural
from puzzles.record import Difficulty, Puzzle

GRADE_NAMES = {
    Difficulty.EASY: phrase_in("a grade’s name within a line", "easy"),
    Difficulty.MEDIUM: phrase_in("a grade’s name within a line", "medium"),
    Difficulty.HARD: phrase_in("a grade’s name within a line", "hard"),
    Difficulty.EXPERT: phrase_in("a grade’s name within a line", "expert"),
}


def title(games: Sequence[str]) -> Phrase:
    return phrase("{games} Puzzles", games=listed(GAMES[game].title for game in games))


def subtitle(puzzles: Sequence[Puzzle]) -> Phrase:
    return phrase("{puzzles}, with hints and solutions", puzzles=summary(puzzles))


def summary(puzzles: Sequence[Puzzle]) -> Phrase:
    """Such as "12 puzzles from easy to hard"."""
    grades = sorted({puzzle.difficulty for puzzle in puzzles}, key=lambda grade: grade.rank)
    count = len(puzzles)
    if grades[1:]:
        return plural(
            "{count} puzzle from {easiest} to {hardest}",
            "{count} puzzles from {easiest} to {hardest}",
            count,
            easiest=GRADE_NAMES[grades[0]],
            hardest=GRADE_NAMES[grades[-1]],
        )
    return {
        Difficulty.EASY: plural("{count} easy puzzle", "{count} easy puzzles", count),
        Difficulty.MEDIUM: plural("{count} medium puzzle", "{count} medium puzzles", count),
        Difficulty.HARD: plural("{count} hard puzzle", "{count} hard puzzles", count),
        Difficulty.EXPERT: plural("{count} expert puzzle", "{count} expert puzzles", count),
    }[grades[0]]


def series(author_text: AuthorText) -> Phrase | str:
    name, volume = author_text.series, author_text.volume
    if not volume:
        return name
    number = phrase("Volume {number}", number=str(volume))
    return phrase("{series} · {volume}", series=name, volume=number) if name else number


def back_cover(games: Iterable[Pages[Any]], on_paper: bool) -> list[Phrase]:
    promise = (
        phrase("Every puzzle is proved to have one answer, and all you need is a pencil.")
        if on_paper
        else phrase("Every puzzle is proved to have one answer.")
    )
    return [*filter(None, (pages.pitch for pages in games)), promise]


def isbn(author_text: AuthorText) -> Phrase | None:
    return phrase("ISBN {isbn}", isbn=author_text.isbn) if author_text.isbn else None


def imprint(author_text: AuthorText, games: Sequence[str]) -> list[Phrase]:
    """The lines of the copyright page."""
    year, publisher = str(author_text.year or datetime.now(UTC).year), author_text.publisher
    holder = author_text.author or publisher
    lines = [
        phrase("Copyright © {year} {holder}", year=year, holder=holder) if holder else None,
        phrase("Published by {publisher}", publisher=publisher) if publisher else None,
        isbn(author_text),
        *(PAGES[game].credit for game in games),
        phrase("This book is neither made nor endorsed by any game’s designer or publisher."),
        phrase("The puzzles were composed and proved by computer, with Trikuan."),
    ]
    return list(filter(None, lines))


def advice(site: str, pencil_advice: Sequence[Phrase | None]) -> list[Phrase]:
    texts = [
        joined(
            phrase(
                "Every puzzle here has been proved to have exactly one answer, so reasoning will "
                "always find it. The dots beside a puzzle give its grade, from one for easy to "
                "four for expert."
            ),
            *pencil_advice,
        ),
        phrase(
            "If you are stuck, follow the puzzle to its hint, and read no more than you need. "
            "Each hint and each solution leads back."
        ),
    ]
    if site:
        texts.append(phrase("You can also play each puzzle on a screen, at {site}.", site=site))
    return texts
