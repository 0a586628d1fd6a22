"""Which puzzles a spec asks for."""

from generator.books.games import PAGES
from generator.books.planning.plan import USUAL_MAT_COUNT, BookName, ChapterRequest, Form, Wanted
from generator.books.planning.spec import Spec
from generator.books.prose import Prose, read_prose
from puzzles.errors import InputError
from puzzles.games import GAMES
from puzzles.language import listed

#: What a spec that names no games means. Another game here would change its puzzles.
USUAL_GAMES = ("kuan", "trigon")


def wanted_by(spec: Spec, form: Form = Form.BOOK) -> Wanted:
    """Mats from a spec's file are an edition of its book. Otherwise they are all that is chosen."""
    only_mats = form is Form.MATS and not spec.is_from_file
    is_open = not (spec.chapters or spec.pages or spec.records)
    is_one_book = spec.is_from_file or spec.title or spec.series or spec.seed is not None
    layout = (spec.size, spec.large_print, spec.per_page) if spec.pages and not spec.count else ()
    return Wanted(
        requests=_chapters(spec) or _by_game(spec, only_mats),
        has_own_chapters=bool(spec.chapters),
        total=spec.count or (USUAL_MAT_COUNT if only_mats and is_open else None),
        pages=spec.pages,
        seed=spec.seed,
        records=spec.records,
        exclude=spec.exclude,
        name=BookName(spec.title, spec.series, spec.volume, layout) if is_one_book else None,
    )


def prose_of(spec: Spec, key: str, text: str, markdown: bool | None = None) -> Prose:
    """A table's own `markdown` overrides the book's."""
    try:
        return read_prose(text, markdown=spec.markdown if markdown is None else markdown)
    except InputError as error:
        raise InputError(f"{key}: {error}") from error


def _chapters(spec: Spec) -> tuple[ChapterRequest, ...]:
    return tuple(
        ChapterRequest(
            each.game,
            each.difficulty,
            each.tag,
            each.count,
            each.title,
            prose_of(spec, f"chapters[{index}].introduction", each.introduction, each.markdown),
        )
        for index, each in enumerate(spec.chapters)
    )


def _by_game(spec: Spec, only_mats: bool) -> tuple[ChapterRequest, ...]:
    """A kind or a theme narrows the games that have such a thing. With no games, it names them."""
    tags = {noun: name for noun, name in (("kind", spec.kind), ("theme", spec.theme)) if name}
    games = list(dict.fromkeys(spec.games))
    if not games and tags:
        games = [game for game in USUAL_GAMES if _noun(game) in tags]
    games = games or [game for game in USUAL_GAMES if PAGES[game].mat_guide or not only_mats]
    for noun in tags.keys() - map(_noun, games):
        titles, nouns = (GAMES[game].title for game in games), dict.fromkeys(map(_noun, games))
        raise InputError(f"{noun}: {listed(titles)} puzzles are chosen by {listed(nouns, 'or')}")
    return tuple(
        ChapterRequest(game, spec.difficulty, _tag(game, tags.get(_noun(game)))) for game in games
    )


def _noun(game: str) -> str:
    return GAMES[game].tag_noun.field


def _tag(game: str, name: str | None) -> str | None:
    return GAMES[game].tag_named(name) if name else None
