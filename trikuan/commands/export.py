"""`trikuan export`."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

import click

from generator.exporting import STREAM_FORMATS, check_request, export, format_for, formats
from generator.keeping import keep_records, require_not_a_database
from puzzles.games import GAMES
from puzzles.record import Difficulty, Puzzle
from puzzles.store import Pool, Selection, open_store
from puzzles.svg import COLOUR, MONOCHROME
from trikuan.console import Exit, progress_bar, tell


@click.command("export")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(formats(), case_sensitive=False),
    help="By default jsonl, or csv if --out ends in .csv.",
)
@click.option(
    "--out",
    metavar="PATH",
    help="A file for jsonl and csv (by default, standard output). A folder for the others, "
    "which write files for each puzzle (by default, trikuan-FORMAT).",
)
@click.option(
    "--game", type=click.Choice(list(GAMES), case_sensitive=False), help="Only this game."
)
@click.option(
    "--difficulty", type=click.Choice(Difficulty, case_sensitive=False), help="Only this grade."
)
@click.option("--tag", "--kind", "--theme", help="Only this kind or theme.")
@click.option("--pool", type=click.Choice(Pool, case_sensitive=False), help="Only this pool.")
@click.option("--count", type=click.IntRange(1, 2**31), help="At most this many.")
@click.option("--public", is_flag=True, help="Leave out daily puzzles whose date has not begun.")
@click.option("--withdrawn", is_flag=True, help="Include withdrawn puzzles.")
@click.option("--monochrome", is_flag=True, help="Draw SVG in black and white.")
def command(
    format_name: str | None,
    out: str | None,
    game: str | None,
    difficulty: Difficulty | None,
    tag: str | None,
    pool: Pool | None,
    count: int | None,
    public: bool,
    withdrawn: bool,
    monochrome: bool,
) -> Exit:
    """Write out the store's puzzles, with their solutions, coming daily ones included."""
    selection = Selection(
        game,
        difficulty,
        tag or None,
        pool,
        with_hidden=not public,
        with_withdrawn=withdrawn,
    )
    format_name = format_name or format_for(out)
    selection = check_request(format_name, selection)
    out = out or ("-" if format_name in STREAM_FORMATS else f"trikuan-{format_name}")
    palette = MONOCHROME if monochrome else COLOUR
    require_not_a_database(out)
    with open_store() as store:
        keep = partial(keep_records, out, partial(store.get, with_hidden=True), tell)
        puzzles = store.find(selection)
        if out == "-":
            export(puzzles, format_name, out, palette, count)
            return Exit.SUCCESS
        with progress_bar("Exporting", None) as show:
            tally = export(_counted(puzzles, show), format_name, out, palette, count, keep)
    tell(f"Puzzles written to {out}: {tally.written}.")
    if tally.skipped:
        tell(f"Left out, since {format_name} cannot state them: {tally.skipped}.")
    return Exit.SUCCESS


def _counted(puzzles: Iterable[Puzzle], show: Callable[[int], None]) -> Iterator[Puzzle]:
    for done, puzzle in enumerate(puzzles):
        show(done)
        yield puzzle
