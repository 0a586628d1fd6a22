"""From a spec to the chapters that it asks for, and from chosen puzzles to chapters in order."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from generator.books.games import PAGES
from generator.books.spec import ChapterSpec, Spec
from puzzles.games import GAMES
from puzzles.record import Difficulty, Puzzle

USUAL_COUNT = 60
USUAL_CHAPTER_COUNT = 12

#: With fewer puzzles of a game, a chapter for each grade would be too thin.
_ENOUGH_TO_SPLIT = 20

#: The puzzles for each of a spec's `requests`.
Choice = list[list[Puzzle]]


@dataclass(frozen=True)
class Chapter:
    title: str
    puzzles: Sequence[Puzzle]


def requests(spec: Spec) -> Sequence[ChapterSpec]:
    """The spec's chapters, or else one request for each game."""
    games = dict.fromkeys(spec.games or PAGES)
    return spec.chapters or [ChapterSpec(game=game, difficulty=spec.difficulty) for game in games]


def has_open_counts(spec: Spec) -> bool:
    return not spec.count and not all(request.count for request in requests(spec))


def counts(spec: Spec, open_total: int | None = None) -> list[int]:
    """How many puzzles each request gets. Those that name no count share `open_total`."""
    wanted = [request.count for request in requests(spec)]
    sharers = wanted.count(None)
    usual = USUAL_CHAPTER_COUNT * sharers if spec.chapters else USUAL_COUNT
    total = spec.count or open_total or usual
    shares = (total // sharers + (index < total % sharers) for index in range(sharers))
    return [count or next(shares) for count in wanted]


def fingerprint(spec: Spec) -> str:
    """Alike for specs that ask for the same puzzles, whatever their words and looks."""
    wanted = [(each.game, each.tag, str(each.difficulty), each.count) for each in requests(spec)]
    fills = spec.pages if has_open_counts(spec) else None
    return hashlib.sha256(repr((wanted, spec.count, spec.seed, fills)).encode()).hexdigest()[:12]


def arrange(spec: Spec, choice: Choice) -> list[Chapter]:
    """Chapters in the spec's order or by grade, each with its lightest puzzles first."""
    chapters = []
    for request, puzzles in zip(requests(spec), choice, strict=True):
        ordered = sorted(puzzles, key=_rising)
        if spec.chapters or len(ordered) < _ENOUGH_TO_SPLIT:
            chapters.append(Chapter(request.title or _title(request), ordered))
            continue
        for grade in Difficulty:
            title = _title(request.model_copy(update={"difficulty": grade}))
            chapters.append(Chapter(title, [each for each in ordered if each.difficulty is grade]))
    chapters = [chapter for chapter in chapters if chapter.puzzles]
    if not spec.chapters:
        chapters.sort(key=lambda chapter: chapter.puzzles[0].difficulty.rank)
    return chapters


def _rising(puzzle: Puzzle) -> tuple[int, tuple[int, ...], str]:
    return puzzle.difficulty.rank, PAGES[puzzle.game].order(puzzle), puzzle.id


def _title(request: ChapterSpec) -> str:
    title: str = GAMES[request.game].title
    if request.difficulty:
        title = f"{request.difficulty.capitalize()} {title}"
    if request.tag:
        title += ": " + request.tag.replace("_", " ").replace("-", " ").capitalize()
    return title
