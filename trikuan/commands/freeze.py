"""`trikuan freeze`."""

import re
import signal
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit

import click

from puzzles.errors import InputError
from puzzles.store import open_store
from trikuan.console import Exit, json_option, print_json, tell

MOST_DAYS = 366
LONGEST_URL = 500
SECONDS_BETWEEN_LINES = 10


def _base_url(text: str) -> str:
    address = text.strip().rstrip("/")
    with suppress(ValueError):
        parts = urlsplit(address)
        if (
            re.fullmatch(r"https?://[^\s/?#@\\]+(/[^\s/?#\\]+)*", address)
            and (parts.hostname or "").encode("idna")
            and parts.port != 0
            and {".", ".."}.isdisjoint(unquote(parts.path).split("/"))
            and len(address) <= LONGEST_URL
        ):
            return address
    raise ValueError(f"write it like https://example.org/puzzles, within {LONGEST_URL} characters")


class _Lines:
    """Progress as a line now and then, since a freeze mostly runs in a job that keeps a log."""

    def __init__(self) -> None:
        self._stage, self._due = "", 0.0

    def __call__(self, stage: str, done: int, total: int | None) -> None:
        if stage != self._stage or done == total or time.monotonic() >= self._due:
            self._stage, self._due = stage, time.monotonic() + SECONDS_BETWEEN_LINES
            tell(f"{stage}: {done:,}" + (f" of {total:,}" if total else ""))


@click.command("freeze")
@click.argument("folder", metavar="DIR")
@click.option(
    "--days",
    type=click.IntRange(0, MOST_DAYS),
    default=7,
    help="Days ahead. Anyone can read their files early, and their puzzles can no longer change.",
)
@click.option(
    "--base-url",
    type=_base_url,
    metavar="URL",
    envvar="TRIKUAN_PUBLIC_URL",
    show_envvar=True,
    required=True,
    help="Where the site will stand, with any sub-path.",
)
@click.option(
    "--practice",
    type=click.IntRange(1, 1_000_000),
    help="At most this many practice puzzles a game, besides the lessons' own.  [default: all]",
)
@click.option(
    "--languages",
    metavar="TAGS",
    help="Only these, such as en,de, in place of TRIKUAN_LANGUAGES.  [default: all]",
)
@json_option
def command(
    folder: str,
    days: int,
    base_url: str,
    practice: int | None,
    languages: str | None,
    as_json: bool,
) -> Exit:
    """Write the site to DIR as plain files, for any file host.

    DIR must be new, empty or an earlier freeze. Run it daily, with the same store.
    The exit status is 1 if the daily puzzles run out within --days.
    """
    from webapp.freezing.freezer import Freezer, OutOfStockError
    from webapp.settings import Settings

    if not folder:
        raise click.BadParameter("name a folder", param_hint="DIR")
    settings = Settings.from_environment().model_copy(update={"public_url": base_url})
    if languages is not None:
        try:
            settings = settings.limited_to(languages)
        except InputError as error:
            raise click.BadParameter(str(error), param_hint="--languages") from error
    # A job that is cancelled tidies up as it does after Ctrl-C.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with open_store() as store:
        try:
            site = Freezer(store, settings, tell, _Lines()).freeze(Path(folder), days, practice)
        except OutOfStockError as error:
            tell(f"Nothing was written, as {error}.")
            return Exit.NEGATIVE
    if as_json:
        fields = {"last_date": str(site.last_day), "practice_puzzles": site.practice_puzzles}
        print_json(fields | {"files": site.files, "bytes": site.size})
    else:
        click.echo(
            f"{folder} holds the daily puzzles to {site.last_day} and {site.practice_puzzles:,} "
            f"to practise on: {site.files:,} files, {site.size / 1e6:,.1f} MB."
        )
    return Exit.NEGATIVE if site.is_short else Exit.SUCCESS
