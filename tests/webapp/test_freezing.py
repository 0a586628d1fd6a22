"""What a freeze refuses. `browser/test_frozen.py` plays on what it writes."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from puzzles.errors import InputError
from puzzles.store import Pool
from tests.samples import stand_in
from trikuan.cli import trikuan
from webapp.freezing.folder import LIST, drafting
from webapp.freezing.freezer import Freezer, OutOfStockError
from webapp.settings import Settings


def publish(path, *names):
    with drafting(path) as folder:
        for name in names:
            folder.add(name, b"frozen")
        folder.publish()


def names_in(path):
    return {file.relative_to(path).as_posix() for file in path.rglob("*") if file.is_file()}


def test_nothing_is_replaced_that_a_freeze_did_not_write(tmp_path):
    (mine := tmp_path / "notes").write_text("mine")
    with pytest.raises(InputError, match="not an earlier freeze"):
        publish(tmp_path, "notes")
    with pytest.raises(InputError, match="not a folder"):
        publish(mine, "notes")

    publish(site := tmp_path / "site", "index.html")
    mine = mine.rename(site / "notes")
    for name in ("notes", "notes/index.html"):
        with pytest.raises(InputError, match="notes is in the way"):
            publish(site, name)
    with drafting(site), pytest.raises(InputError, match="another freeze is writing"):
        publish(site)

    (site / LIST).write_text((site / LIST).read_text().replace("index.html", "../site/notes"))
    with pytest.raises(InputError, match="is damaged"):
        publish(site)
    assert (names_in(site), mine.read_text()) == ({LIST, "index.html", "notes"}, "mine")


def test_an_earlier_releases_scripts_stay_for_one_more_freeze(tmp_path):
    publish(tmp_path, "release/1/a.js", "old/index.html")
    publish(tmp_path, "release/2/a.js")
    assert names_in(tmp_path) == {LIST, "release/1/a.js", "release/2/a.js"}
    publish(tmp_path, "release/2/a.js")
    assert names_in(tmp_path) == {LIST, "release/2/a.js"}


def test_an_interrupt_while_files_move_in_lets_them_finish(tmp_path, monkeypatch):
    publish(tmp_path, "old.html")
    move = Path.replace

    def interrupted(source, target):
        move(source, target)
        if target.name == "a.js":
            raise KeyboardInterrupt

    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt):
        publish(tmp_path, "index.html", "a.js")
    assert names_in(tmp_path) == {LIST, "index.html", "a.js"}


def test_a_lack_of_stock_or_an_unsound_puzzle_leaves_no_site_and_no_fixed_date(
    bare_store, tmp_path
):
    settings = Settings(public_url="https://example.org", restock=False, daily_games="trigon")
    freezer = Freezer(bare_store, settings, lambda _: None, lambda *_: None)
    with pytest.raises(OutOfStockError, match="trigon"):
        freezer.freeze(tmp_path / "site", 1)

    unsound = [stand_in("trigon") for _ in range(3)]
    unsound = [each.model_copy(update={"solution": each.solution[1:]}) for each in unsound]
    bare_store.add(unsound, Pool.DAILY)
    with pytest.raises(InputError, match=r"of 2031-01-08 has no answer sheet.*trikuan withdraw"):
        freezer.freeze(tmp_path / "site", 1)
    assert not (tmp_path / "site").exists()
    with bare_store.reading_calendar() as calendar:
        assert all(calendar.has_unmarked([each.id]) for each in unsound)


@pytest.mark.parametrize(
    "address",
    ["example.org", "ftp://a", "https://a/b?c", "https://a/../b", "https://a:x", "https://a//b"],
)
def test_a_base_url_must_be_a_plain_web_address(address):
    result = CliRunner().invoke(trikuan, ["freeze", "site", "--base-url", address])
    assert (result.exit_code, "write it like https://" in result.stderr) == (2, True)


def test_an_unknown_language_is_refused():
    arguments = ["freeze", "site", "--base-url", "https://a", "--languages", "en,xx"]
    result = CliRunner().invoke(trikuan, arguments)
    assert (result.exit_code, "there is no language 'xx'" in result.stderr) == (2, True)
