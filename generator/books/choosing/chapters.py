"""From chosen puzzles to chapters in order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.books.games import PAGES
from generator.books.planning.plan import ChapterRequest, Wanted
from generator.books.prose import Prose
from puzzles.games import GAMES
from puzzles.language import Phrase, phrase_in, template
from puzzles.record import Difficulty, Puzzle

#: The puzzles for each request.
Choice = list[list[Puzzle]]

#: With fewer puzzles of a game, a chapter for each grade would be too thin.
_ENOUGH_TO_SPLIT = 20
_GRADED_TITLES = {
    Difficulty.EASY: template("Easy {game}"),
    Difficulty.MEDIUM: template("Medium {game}"),
    Difficulty.HARD: template("Hard {game}"),
    Difficulty.EXPERT: template("Expert {game}"),
}


@dataclass(frozen=True)
class Chapter:
    #: The author's own, or else a phrase.
    title: str
    puzzles: Sequence[Puzzle]
    introduction: Prose = ()


def arrange(wanted: Wanted, choice: Choice) -> list[Chapter]:
    """Chapters in the author's order or by grade, each with its lightest puzzles first."""
    chapters = []
    for request, puzzles in zip(wanted.requests, choice, strict=True):
        ordered = sorted(puzzles, key=_rising)
        if wanted.has_own_chapters or len(ordered) < _ENOUGH_TO_SPLIT:
            chapters.append(
                Chapter(request.title or _title(request), ordered, request.introduction)
            )
            continue
        for grade in Difficulty:
            title = _title(replace(request, difficulty=grade))
            chapters.append(Chapter(title, [each for each in ordered if each.difficulty is grade]))
    chapters = [chapter for chapter in chapters if chapter.puzzles]
    if not wanted.has_own_chapters:
        chapters.sort(key=lambda chapter: min(each.difficulty.rank for each in chapter.puzzles))
    return chapters


def _rising(puzzle: Puzzle) -> tuple[int, int, tuple[int, ...], str]:
    pages = PAGES[puzzle.game]
    return pages.group(puzzle), puzzle.difficulty.rank, pages.order(puzzle), puzzle.id


def _title(request: ChapterRequest) -> Phrase:
    game = GAMES[request.game]
    title = game.title
    if request.difficulty:
        title = _GRADED_TITLES[request.difficulty](game=title)
    if request.variety:
        variety = game.varieties[request.variety].title
        title = phrase_in(
            "a chapter and its sort of puzzle", "{title} ({variety})", title=title, variety=variety
        )
    if request.tag:
        tag = game.tags[request.tag].title
        title = phrase_in("a chapter and its theme", "{title}: {tag}", title=title, tag=tag)
    return title
