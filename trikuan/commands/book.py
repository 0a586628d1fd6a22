"""`trikuan book`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import click

from generator.books.context import BuildContext
from generator.books.games import PAGES, extra_names
from generator.books.helper import helper_for
from generator.books.paper import SIZES
from generator.books.planning.paths import is_epub
from generator.books.planning.plan import Form
from generator.books.planning.requests import wanted_by
from generator.books.planning.spec import EXAMPLE, read_spec
from generator.workers import hire
from puzzles.language.catalogue import known_languages
from puzzles.record import Difficulty
from solver.deadline import Deadline
from trikuan.console import Exit, progress_bar, tell, time_limit_option, workers_options

_SECONDS_BETWEEN_LINES = 3
_FILE = click.Path(dir_okay=False, path_type=Path)
_LADDER_KEYS = {"size", "colour", "site", "language"}


def _either(names: Any) -> str:
    return f"[{'|'.join(names)}]"


class _Progress:
    """A bar on a terminal. In a log, a line whenever the run has been silent for a while."""

    def __init__(self) -> None:
        self._silence = Deadline.after(_SECONDS_BETWEEN_LINES)

    @contextmanager
    def __call__(self, stage: str, total: int | None) -> Iterator[Callable[[int], None]]:
        def log(done: int) -> None:
            if not self._silence.seconds_left:
                tell(f"{stage}: {done} of {total}" if total else stage)
                self._silence = Deadline.after(_SECONDS_BETWEEN_LINES)

        if sys.stderr.isatty():
            with progress_bar(stage, total) as show:
                yield show
        else:
            log(0)
            yield log


@click.command("book")
@click.argument("spec_file", metavar="[SPEC.toml]", required=False)
@click.option("--out", type=_FILE, help="The .pdf or .epub file to write.")
@click.option("--example", is_flag=True, help="Print a commented spec, and stop.")
@click.option("--worksheet", is_flag=True, help="One sheet with short rules, then its answers.")
@click.option("--cards", is_flag=True, help="Double-sided challenge cards, four to a sheet.")
@click.option("--mats", is_flag=True, help="Trigon outlines at actual size, for real pieces.")
@click.option("--ladder", is_flag=True, help="The cards of the Trigon solitaire's ladder.")
@click.option(
    "--challenge",
    "challenges",
    multiple=True,
    metavar="ID",
    help="Only this card of the ladder, such as ladder-3.",
)
@click.option(
    "--side-mm",
    metavar="MM",
    help="For --mats, a triangle's side: a third of one long edge of your long bar.",
)
@click.option(
    "--game",
    "games",
    multiple=True,
    metavar=_either(PAGES),
    help="These games; Kuan and Trigon unless given.",
)
@click.option("--kind", help="Only Trigon puzzles of this kind, such as tiling.")
@click.option("--theme", help="Only puzzles with this theme, such as five or full-lap.")
@click.option(
    "--variety",
    multiple=True,
    help="Only puzzles of these sorts, such as Mancala's kalah, oware, bank or avalanche.",
)
@click.option("--difficulty", metavar=_either(Difficulty), help="Only this grade.")
@click.option("--count", type=int, help="How many puzzles in all.")
@click.option(
    "--language",
    metavar=_either(each.code for each in known_languages()),
    help="The book's language; English unless given.",
)
@click.option("--title")
@click.option("--author")
@click.option("--series")
@click.option("--volume", type=int, help="Its number in the series, which varies the cover.")
@click.option("--size", metavar=_either(SIZES), help="The page size; A4 unless given.")
@click.option("--per-page", type=int, help="The most puzzles on a page: 1, 2, 3, 4 or 6.")
@click.option("--pages", type=int, help="An exact page total.")
@click.option("--colour", "--color", is_flag=True, help="Colour instead of black and white.")
@click.option("--large-print", is_flag=True, help="16 pt type and larger diagrams.")
@click.option("--extra", "extras", multiple=True, metavar=_either(extra_names()), help="Cut-outs.")
@click.option("--site", metavar="URL", help="Add a QR code that opens each puzzle on this site.")
@click.option("--font", "fonts", multiple=True, help="A file or family for missing characters.")
@click.option("--body-font", metavar="FONT", help="A file or family for the text.")
@click.option("--heading-font", metavar="FONT", help="A file or family for titles.")
@click.option("--print", is_flag=True, help="The edition for a print-on-demand service.")
@click.option("--cover", type=_FILE, help="With --print, also write the cover to this PDF.")
@click.option("--spine-width", metavar="WIDTH", help="From your printer, like 0.31in or 7.9mm.")
@click.option("--seed", type=int, help="The same seed chooses the same puzzles.")
@click.option("--records", multiple=True, metavar="FILE", help="Take puzzles from here first.")
@click.option("--exclude", multiple=True, metavar="FILE", help="Leave these records out.")
@click.option("--fresh", is_flag=True, help="Generate every puzzle anew.")
@workers_options
@time_limit_option(None, "Give up after this long.")
def command(
    spec_file: str | None,
    out: Path | None,
    example: bool,
    worksheet: bool,
    cards: bool,
    mats: bool,
    ladder: bool,
    challenges: tuple[str, ...],
    cover: Path | None,
    fresh: bool,
    jobs: int,
    cluster: str | None,
    time_limit: float | None,
    **keys: Any,
) -> Exit:
    """Typeset a puzzle book, a worksheet, cards or mats. Options override the spec's keys.

    A book's records are saved beside it as NAME.puzzles.jsonl. Making it again with the same
    choice of puzzles keeps them, and all editions of one spec share them.
    """
    if example:
        click.echo(EXAMPLE.read_text(encoding="utf-8"), nl=False)
        return Exit.SUCCESS
    if out is None:
        raise click.UsageError("Name the file to write, as in --out book.pdf.")
    given = {
        key: value for key, value in keys.items() if value not in (None, ()) and value is not False
    }
    if ladder or challenges:
        if spec_file or worksheet or mats or cover or fresh or given.keys() - _LADDER_KEYS:
            raise click.UsageError(
                "The ladder's cards take only --size, --colour, --site and --language."
            )
        return _write_ladder_cards(challenges, out, given)
    if worksheet + cards + mats > 1:
        raise click.UsageError("Choose one of --worksheet, --cards and --mats.")
    if cover and (worksheet or cards or mats):
        raise click.UsageError(
            "A worksheet has no cover." if worksheet else "Only a book has a cover."
        )
    if keys["print"] and (cards or mats or is_epub(out)):
        raise click.UsageError("--print makes a book for a printer, whose name must end in .pdf.")
    if keys["side_mm"] and not mats:
        raise click.UsageError("--side-mm is the size of mats: add --mats.")
    if spec_file and (cards or mats) and "size" in given:
        # The spec's own size settles which puzzles its book has.
        given["sheet_size"] = given.pop("size")
    spec = read_spec(spec_file, **given)
    form = Form.CARDS if cards else Form.MATS if mats else Form.BOOK
    games = () if worksheet or mats else (each.game for each in wanted_by(spec).requests)
    with ExitStack() as opened:
        # The helper loads its engine while this process imports the rest.
        helper = opened.enter_context(helper_for(games))
        from generator.books.publishing import publish_book, publish_worksheet
        from puzzles.store import open_store

        store = opened.enter_context(open_store())
        workers = opened.enter_context(hire(jobs, cluster))
        context = BuildContext(workers, Deadline.after(time_limit), _Progress(), tell, helper)
        if worksheet:
            publish_worksheet(spec, store, out, fresh=fresh, context=context)
            tell(f"Wrote {out}.")
            return Exit.SUCCESS
        book = publish_book(spec, store, out, cover=cover, fresh=fresh, workshop=context, form=form)
    length = f", pages: {book.pages}" if book.pages else ""
    tell(f"Wrote {', '.join(map(str, book.files))} (puzzles: {book.puzzles}{length}).")
    return Exit.SUCCESS


def _write_ladder_cards(names: tuple[str, ...], out: Path, keys: dict[str, Any]) -> Exit:
    from generator.books.publishing import publish_ladder_cards

    deck = publish_ladder_cards(read_spec(None, **keys), names, out)
    tell(f"Wrote {out} (cards: {deck.puzzles}, pages: {deck.pages}).")
    return Exit.SUCCESS
