"""Saved progress: its released form, export and import, and damage."""

import json

from playwright.sync_api import expect

from tests.reference import DATA
from tests.webapp.browser.kuan_players import DAILY, DAILY_PUZZLE, Mouse

RELEASED = (DATA / "released" / "progress-1.json").read_text()
#: Current streak, best streak, solved and flawless.
FIGURES = ["2", "2", "2", "1"]


def plant(guest, text):
    page = guest.open("/robots.txt")
    page.evaluate("text => localStorage.setItem('trikuan.progress', text)", text)


def upload(guest, content, name="progress.json"):
    file = {"name": name, "mimeType": "application/json", "buffer": content}
    guest.page.get_by_label("Import").set_input_files(file)


def migrated():
    """Each puzzle's first try is worked out, at the rating of the middle of its grade."""
    progress = json.loads(RELEASED) | {"version": 3, "runs": {}, "challenges": {}}
    tries = [(1, 1000), (0, 1000), (0, 1400), (0, 1400)]
    for entry, (result, rating) in zip(progress["puzzles"].values(), tries, strict=True):
        entry["firstTry"] = {"at": entry["changedAt"], "result": result, "rating": rating}
    return progress


def changed(**fields):
    progress = json.loads(RELEASED)
    next(iter(progress["puzzles"].values())).update(fields)
    return json.dumps(progress)


def test_released_progress_opens_whole_and_moves_to_a_new_device(visitor):
    old = visitor()
    plant(old, RELEASED)
    expect(old.open("/progress").locator("[data-figure]")).to_have_text(FIGURES)
    with old.page.expect_download() as download:
        old.button("Export").click()
    exported = download.value.path().read_bytes()
    assert json.loads(exported) == migrated()

    new = visitor(taught=False)
    new.open("/progress")
    upload(new, exported)
    expect(new.page.locator("[data-figure]")).to_have_text(FIGURES)
    assert new.progress() == migrated()


def test_version_2_opens_whole_and_shows_the_rating_and_the_weakest_themes(visitor):
    progress = json.loads((DATA / "released" / "progress-2.json").read_text())
    guest = visitor(touch=True, taught=False, color_scheme="dark")
    kuan = guest.open("/progress").locator('[data-game="kuan"]')
    upload(guest, json.dumps(progress).encode())
    expect(kuan).to_contain_text("Your rating is 994, and still settling. Your best run is 1.")
    expect(kuan.get_by_role("img", name="from 1,000 to 994 over 4 puzzles")).to_be_visible()
    assert guest.progress() == progress | {"version": 3, "challenges": {}}

    entry = next(iter(json.loads(RELEASED)["puzzles"].values()))
    mistakes = {"five": [0, 0, 1], "wedge": [0, 1, 1], "stock": [1, 1], "zugzwang": [0, 0, 0]}
    tried = [entry | {"tags": [tag], "mistakes": n} for tag in mistakes for n in mistakes[tag]]
    upload(guest, json.dumps({"version": 2, "puzzles": dict(enumerate(tried))}).encode())
    links = kuan.get_by_role("link")
    expect(links).to_have_text(["Wedge 1 of 3 solved cleanly", "Five 2 of 3 solved cleanly"])
    expect(links.first).to_have_attribute("href", "/practice/kuan?tag=wedge")
    guest.audit()


def test_importing_adds_and_never_undoes_a_finish(visitor):
    guest = visitor()
    Mouse(guest.open(DAILY)).solve(DAILY_PUZZLE)
    ((solved_id, solved),) = guest.progress()["puzzles"].items()
    theirs = json.loads(RELEASED)
    theirs["puzzles"][solved_id] = solved | {"outcome": None, "changedAt": solved["changedAt"] + 1}
    guest.open("/progress")
    upload(guest, json.dumps(theirs).encode())
    guest.expect_status("Imported 5 puzzles")
    assert guest.progress()["puzzles"] == migrated()["puzzles"] | {solved_id: solved}


def test_an_import_only_ever_adds_whichever_way_it_goes(visitor):
    rich = json.loads(RELEASED)
    poor = json.loads(RELEASED)
    for entry in poor["puzzles"].values():
        later = {"begunAt": entry["begunAt"] + 60_000, "changedAt": entry["changedAt"] + 60_000}
        entry |= later | {
            "outcome": entry["outcome"] and "revealed",
            "state": entry["state"] and [],
        }
    for ours, theirs in ((rich, poor), (poor, rich)):
        guest = visitor()
        plant(guest, json.dumps(ours))
        page = guest.open("/progress")
        upload(guest, json.dumps(theirs).encode())
        guest.expect_status("Imported 4 puzzles")
        expect(page.locator("[data-figure]")).to_have_text(FIGURES)
        for id, entry in guest.progress()["puzzles"].items():
            assert entry | {"changedAt": 0} == migrated()["puzzles"][id] | {"changedAt": 0}


def test_files_are_read_as_editors_save_them_and_bad_ones_change_nothing(visitor):
    guest = visitor()
    guest.open("/progress")
    before = guest.progress()
    for content, cause in {
        b"": "it is empty",
        RELEASED[:200].encode(): "it is not JSON",
        b"[1]": "it does not hold Trikuan progress",
        b"null": "it does not hold Trikuan progress",
        b'{"version": 4, "puzzles": {}}': "it is of version 4",
    }.items():
        upload(guest, content, f"<b>{len(content)}.json")
        guest.expect_status(f"<b>{len(content)}.json was not imported: {cause}")
    assert guest.progress() == before

    for content in (RELEASED.replace("\n", "\r\n").encode("utf-8-sig"), RELEASED.encode("utf-16")):
        upload(guest, changed(date="2031-02-30").encode())
        guest.expect_status("Imported 3 puzzles. Left out 1 damaged record.")
        upload(guest, content)
        guest.expect_status("Imported 4 puzzles.")
    assert guest.progress() == migrated() | {"tutorials": before["tutorials"]}


def test_what_a_tab_of_the_last_release_put_aside_is_taken_back(visitor):
    guest = visitor()
    page = guest.open("/robots.txt")
    aside = "text => localStorage.setItem('trikuan.progress.unread', JSON.stringify(text))"
    page.evaluate(aside, json.dumps(migrated()))
    expect(guest.open("/progress").locator("[data-figure]")).to_have_text(FIGURES)


def test_corrupt_storage_is_put_aside_and_the_site_still_plays(visitor):
    guest = visitor()
    plant(guest, '{"version": 1, "puzz')
    page = guest.open(DAILY)
    guest.button("Skip").click()
    assert "puzz" in page.evaluate("localStorage.getItem('trikuan.progress.unread')")

    progress = guest.progress()
    (entry,) = progress["puzzles"].values()
    entry["state"] = ["Rz9", {"not": "a move"}]
    progress["puzzles"] |= json.loads(changed(begunAt=1e300))["puzzles"]
    plant(guest, json.dumps(progress))
    Mouse(guest.open(DAILY)).solve(DAILY_PUZZLE)
    expect(page.locator('[data-figure="solved"]')).to_have_text("2")
