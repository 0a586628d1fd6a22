"""Which puzzles a spec asks for."""

from collections.abc import Mapping, Sequence

from generator.books.games import PAGES
from generator.books.planning.plan import USUAL_MAT_COUNT, BookName, ChapterRequest, Form, Wanted
from generator.books.planning.spec import Spec
from generator.books.planning.varieties import require_variety, variety_named
from generator.books.prose import Prose, read_prose
from puzzles.errors import InputError
from puzzles.games import GAMES
from puzzles.language import listed
from puzzles.typed import hyphenated

#: What a spec that names no games means. Another game here would change its puzzles.
USUAL_GAMES = ("kuan", "trigon")


def wanted_by(spec: Spec, form: Form = Form.BOOK) -> Wanted:
    """Mats from a spec's file are an edition of its book. Otherwise they are all that is chosen."""
    only_mats = form is Form.MATS and not spec.is_from_file
    is_open = not (spec.chapters or spec.pages or spec.records)
    is_one_book = spec.is_from_file or spec.title or spec.series or spec.seed is not None
    layout = (spec.size, spec.large_print, spec.per_page) if spec.pages and not spec.count else ()
    requests = _chapters(spec) or _by_game(spec, only_mats)
    for request in requests:
        GAMES[request.game].require_grade(request.difficulty)
    return Wanted(
        requests=requests,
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
        return read_prose(
            text,
            markdown=spec.markdown if markdown is None else markdown,
            quotation_marks=spec.style.customs.quotation_marks,
        )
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
            each.variety,
        )
        for index, each in enumerate(spec.chapters)
    )


def _by_game(spec: Spec, only_mats: bool) -> tuple[ChapterRequest, ...]:
    """A kind, a theme or a variety narrows the games that have it. With no games, it names them."""
    tags = {noun: name for noun, name in (("kind", spec.kind), ("theme", spec.theme)) if name}
    games = list(dict.fromkeys(spec.games)) or _implied_games(spec.variety, tags)
    games = games or [game for game in USUAL_GAMES if PAGES[game].mat_guide or not only_mats]
    for name in spec.variety:
        require_variety(games, name)
    tagged: dict[str, str] = {}
    for noun, name in tags.items():
        tagged |= _tagged(games, noun, name)
    return tuple(
        ChapterRequest(game, spec.difficulty, tagged.get(game), variety=variety)
        for game in games
        for variety in _varieties(game, spec.variety) or [None]
    )


def _implied_games(varieties: Sequence[str], tags: Mapping[str, str]) -> list[str]:
    """Of games that share a name, the first has it, unless another is in the book already."""
    games = []
    for name in varieties:
        require_variety(list(PAGES), name)
        games.append(next(game for game in PAGES if variety_named(game, name)))
    for noun, name in tags.items():
        able = [game for game in (*games, *PAGES) if _noun(game) == noun]
        games.append(next((game for game in able if _has_tag(game, name)), able[0]))
    return [game for game in PAGES if game in games]


def _tagged(games: Sequence[str], noun: str, name: str) -> dict[str, str]:
    """The games that have the tag, each with its own name for it. There must be one."""
    if not (able := [game for game in games if _noun(game) == noun]):
        titles, nouns = (GAMES[game].title for game in games), dict.fromkeys(map(_noun, games))
        raise InputError(f"{noun}: {listed(titles)} puzzles are chosen by {listed(nouns, 'or')}")
    having = [game for game in able if _has_tag(game, name)]
    return {game: GAMES[game].tag_named(name) for game in having or able}


def _varieties(game: str, names: Sequence[str]) -> list[str | None]:
    return list(dict.fromkeys(filter(None, (variety_named(game, name) for name in names))))


def _noun(game: str) -> str:
    return GAMES[game].tag_noun.field


def _has_tag(game: str, name: str) -> bool:
    return hyphenated(name) in map(hyphenated, GAMES[game].tags)
