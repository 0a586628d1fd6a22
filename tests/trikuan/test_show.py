import json
from datetime import date

import click
import pytest
from click.testing import CliRunner
from PIL import Image

from puzzles.byline import Byline
from puzzles.errors import InputError
from puzzles.store import Pool, open_store
from puzzles.svg import COLOUR, MONOCHROME
from tests.samples import sample
from trikuan.commands.show import command

KUAN = sample("kuan", win_in=2).composed(Byline("Café 一二", "The puzzle desk"))
STARS = sample("trigon", kind="stars")
TILING = sample("trigon", kind="tiling")
DAY = "2099-01-05"


def show(*arguments, charset="utf-8", **options):
    runner = CliRunner(charset=charset)
    return runner.invoke(
        command, arguments, standalone_mode=False, catch_exceptions=False, **options
    ).stdout


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("TERM", raising=False)
    (tmp_path / "mine.jsonl").write_text(
        "\n".join(each.to_json() for each in (KUAN, STARS, TILING))
    )
    return tmp_path


@pytest.fixture
def store(monkeypatch):
    """A coming date with both games, and a withdrawn puzzle."""
    monkeypatch.setattr("puzzles.store.store.Store.add_collection", lambda _: None)
    with open_store() as store:
        store.add([KUAN, STARS], Pool.DAILY)
        store.add([TILING], Pool.OPEN)
        store.withdraw(TILING.id)
        with store.editing_calendar() as calendar:
            for game in ("kuan", "trigon"):
                calendar.assign(date.fromisoformat(DAY), game, *calendar.stock(game))
        yield store


def test_a_stored_puzzle_is_shown_by_its_id_or_date(store):
    kuan, stars = show(KUAN.id.upper()), show(DAY, "--game", "Trigon")
    assert kuan == (
        f"Kuan {KUAN.id}: Win in 2, {KUAN.difficulty}, Monday {DAY}\n"
        f"“Café 一二” by The puzzle desk\n{KUAN.task()}\n\n{KUAN.diagram()}\n"
    )
    assert STARS.diagram() in stars
    assert show(DAY) == f"{kuan}\n\n{stars}"
    assert show(KUAN.id, "--solution") == f"{kuan}\nSolution:\n\n1. Be1 Rb5\n2. Bc3\n"
    assert show(TILING.id).splitlines()[0].endswith(", withdrawn")
    with store.reading_calendar() as calendar:
        assert calendar.has_unmarked([KUAN.id])
    for name, message in [("0" * 16, "no puzzle"), ("2099-01-06", "no puzzle"), ("x", "neither")]:
        with pytest.raises(InputError, match=message):
            show(name)


def test_a_date_gives_a_picture_of_each_game(store, folder):
    show(DAY, "--out", "day.PNG")
    for game in ("kuan", "trigon"):
        with Image.open(folder / f"day-{game}.PNG") as picture:
            colours = {"#" + bytes(rgb).hex() for _, rgb in picture.convert("RGB").getcolors(2**16)}
            assert (picture.format, max(picture.size)) == ("PNG", 1600)
        assert {COLOUR.fills["blue"], COLOUR.board} <= colours
    show(STARS.id, "--out", "answer.svg", "--solution", "--monochrome")
    assert (folder / "answer.svg").read_text() == STARS.draw_solution(MONOCHROME)


def test_a_file_needs_no_store_and_nothing_in_it_is_lost(folder, home):
    records = (folder / "mine.jsonl").read_text()
    assert show("mine.jsonl") == show("-", input=records)
    (folder / "all-2.svg").write_text(records)
    show("mine.jsonl", "--out", "all.svg")
    drawn = [(folder / f"all-{number}.svg").read_text() for number in (1, 2, 3)]
    assert drawn == [KUAN.draw(), STARS.draw(), TILING.draw()]
    assert (folder / "all-2.1.svg").read_text() == records
    assert not home.exists()

    (folder / "db-3.png").write_bytes(b"SQLite format 3\0")
    with pytest.raises(InputError, match="is a database"):
        show("mine.jsonl", "--out", "db.png")
    assert [each.name for each in folder.glob("db*")] == ["db-3.png"]
    with pytest.raises(click.BadParameter, match=r"must end \.svg or \.png"):
        show("mine.jsonl", "--out", "mine.jsonl")
    with pytest.raises(InputError, match=r"cannot read absent\.jsonl"):
        show("absent.jsonl")
    with pytest.raises(InputError, match="holds no Kuan puzzle"):
        show("-", "--game", "kuan", input=STARS.to_json())


def test_colour_is_only_for_a_terminal():
    plain, painted = show("mine.jsonl"), show("mine.jsonl", color=True)
    assert click.style(" R ", fg="bright_white", bg="red") in painted
    assert click.unstyle(painted) == plain
    assert show("mine.jsonl", "--monochrome", color=True) == plain
    assert show("mine.jsonl", color=True, env={"NO_COLOR": "1"}) == plain


@pytest.mark.parametrize(("charset", "title"), [("ascii", '"Caf? ??"'), ("cp1252", '"Café ??"')])
def test_a_console_may_lack_a_titles_letters(charset, title):
    assert f"\n{title} by The puzzle desk\n" in show("mine.jsonl", charset=charset)


def test_a_records_text_cannot_steer_the_terminal():
    fields = KUAN.fields() | {"id": "\x1b[2J", "title": "\x1b]0;x\x07", "author": "\x9b2J"}
    assert (
        show("-", "--monochrome", input=json.dumps(fields), color=True)
        .replace("\n", "")
        .isprintable()
    )
