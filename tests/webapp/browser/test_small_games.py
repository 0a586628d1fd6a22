"""What holds for each game on a board of cells, played as people play it."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from puzzles.games import GAMES
from tests.reference import DATA
from tests.samples import SMALL_GAMES
from tests.webapp.browser.cell_players import Finger, Keys, Mouse, cell, player_of, proved
from tests.webapp.browser.connection import Connection, empty_the_stock
from tests.webapp.browser.visitor import Site, Visitor
from webapp.games import SITES

pytestmark = pytest.mark.parametrize("game", SMALL_GAMES)

REPLAY = """async ([game, asked]) => {
    const { GAME: { rules } } = await import(`/${game}/static/game.js`);
    const { SETTING_UP: { isWellFormed } } = await import(`/${game}/static/editor.js`);
    const told = ({ text, after, result }) => [text, rules.formatPosition(after), result];
    return JSON.stringify(JSON.parse(asked).map(([text, moves]) => {
        const position = rules.parsePosition(text);
        const turns = moves.map(move => rules.turnsWritten(position, move).map(told).sort());
        return [isWellFormed(text), rules.moves(position).sort(), turns];
    }));
}"""
LESSONS = "async game => (await import(`/${game}/static/lessons.js`)).EXERCISES"


@pytest.fixture
def puzzle(site, game):
    """The one on which the game's analysis and composing pages open."""
    return proved(site, game, SITES[game].example)


def own_moves(puzzle):
    """Each of the solver's moves, with the position that it is made in."""
    turns = puzzle.main_line()
    before = [puzzle.position, *(turn.after for turn in turns)]
    return [(position, turn.move) for position, turn in zip(before, turns, strict=False)][::2]


def another_move(rules, position, move):
    ideas = {each: rules.idea(rules.turns(position, each)[0]) for each in rules.moves(position)}
    return next(other for other in ideas if ideas[other] != ideas[move])


def seeded_positions(game, random):
    rules = GAMES[game].rules
    rows = (DATA / game / "wins.jsonl").read_text(encoding="utf-8").splitlines()
    for row in random.sample(rows, 10):
        position = rules.parse_position(json.loads(row)["position"])
        for _ in range(8):
            if not (moves := list(rules.moves(position))):
                break
            tried = random.sample(moves, min(len(moves), 30))
            yield position, moves, tried
            turn = random.choice(rules.turns(position, tried[0]))
            if turn.result:
                break
            position = turn.after


def test_the_browser_has_the_same_rules_as_python(visitor, game):
    rules, asked, expected = GAMES[game].rules, [], []
    for position, moves, tried in seeded_positions(game, Random(1)):
        turns = [
            sorted(
                [turn.text, str(turn.after), turn.result] for turn in rules.turns(position, move)
            )
            for move in tried
        ]
        asked.append([str(position), [*map(str, tried), "z0", ""]])
        expected.append([True, sorted(map(str, moves)), [*turns, [], []]])
    assert any(result for *_, moves in expected for turns in moves for *_, result in turns)

    answer = visitor().open("/robots.txt").evaluate(REPLAY, [game, json.dumps(asked)])
    assert json.loads(answer) == json.loads(json.dumps(expected))


def test_a_first_puzzle_by_touch_leaves_no_english(pseudo_site, visitor, game, puzzle):
    guest, rules = visitor(touch=True, taught=False), GAMES[game].rules
    page = guest.open(f"/puzzle/{puzzle.id}")
    pupil, finger = (Finger(page, player_of(game), part) for part in ("#tutorial", "#board"))
    for lesson in page.evaluate(LESSONS, game):
        position = rules.parse_position(lesson["position"])
        (turn,) = rules.play_line(position, [lesson["turn"]])
        pupil.play(position, turn.move)
        expect(page.locator("#lesson-status")).to_have_attribute("data-tone", "good")
        page.locator('[data-action="next-lesson"]').tap()

    (position, key), *later = own_moves(puzzle)
    finger.play(position, another_move(rules, position, key))
    expect(page.locator(".turn-refutation .chip").nth(1)).to_be_attached()
    expect(page.locator("#announcer")).to_contain_text(guest.words("Press any cell to try again"))
    guest.audit()
    guest.button("Try again").tap()
    mistakes = guest.progress()["puzzles"][puzzle.id]["mistakes"]
    guest.tap_anew(page.locator('[data-action="see-again"]'))
    guest.tap_anew(guest.button("Try again"))
    assert guest.progress()["puzzles"][puzzle.id]["mistakes"] == mistakes
    guest.button("Hint").tap()
    guest.expect_status("Hint 1 of 3")
    page.locator('#board [data-cell][tabindex="0"]').press("s")
    finger.play(position, key)
    guest.expect_status("Right!")
    assert guest.english() == []

    pieces = finger.pieces()
    page.reload()
    assert finger.pieces() == pieces
    for position, move in later:
        finger.play(position, move)
    expect(page.locator("#puzzle")).to_have_attribute("data-outcome", "solved")
    expect(page.locator("#explanation")).to_be_visible()
    assert guest.english() == []


def test_solving_by_keyboard_with_the_server_stopped(browser, site, game, puzzle, monkeypatch):
    empty_the_stock(monkeypatch)
    with Connection(site.app) as connection:
        guest = Visitor(
            browser,
            Site(connection.address, site.app),
            service_workers="allow",
            reduced_motion="no-preference",
        )
        guest.tolerate("Failed to load resource: net::")
        page = guest.open(f"/puzzle/{puzzle.id}")
        expect(page.locator("html")).to_have_attribute("data-stock", "complete")
    keys = Keys(page, player_of(game))
    page.reload()
    for position, move in own_moves(puzzle):
        keys.play(position, move)
        expect(page.locator("#status")).to_have_attribute("data-tone", "good")
    guest.expect_status("Solved, with no mistakes")
    guest.context.close()
    assert guest.errors == []


def test_a_phone_has_the_whole_board_in_view_with_what_goes_with_it(visitor, game, puzzle):
    guest = visitor(touch=True)
    page = guest.open(f"/{game}/analyse?mode=set-up")
    field, tray = page.locator("#main .cell-field"), page.locator(".palette-tray")
    field.evaluate("field => field.scrollIntoView()")
    for part in (field, tray):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert sum(field.bounding_box()[side] for side in ("y", "height")) <= tray.bounding_box()["y"]

    page.set_viewport_size({"width": 568, "height": 320})
    guest.open(f"/puzzle/{puzzle.id}")
    expect(page.locator("#board .cell-field")).to_be_in_viewport(ratio=0.99)


def test_analysing_composing_and_the_rules_page(visitor, game, puzzle):
    guest = visitor(color_scheme="dark")
    page = guest.open(f"/{game}/analyse?position={puzzle.position}&mode=play")
    mouse = Mouse(page, player_of(game))
    mouse.play(*own_moves(puzzle)[0])
    expect(page.locator(".moves .chip")).to_have_count(3)
    page.locator(".moves .chip").first.click()
    page.get_by_label("Explore", exact=True).check()
    guest.expect_status(f"With best play you win in {puzzle.win_in}")
    expect(page.locator("#values dd").first).to_contain_text(str(own_moves(puzzle)[0][1]))
    guest.audit()

    guest.open(f"/compose/{game}")
    guest.expect_status(f"Sound. Win in {puzzle.win_in}")
    notation = page.get_by_label("Position", exact=True)
    page.locator(cell("j1")).click()
    edited = notation.input_value()
    assert "j1=" in edited
    page.reload()
    expect(notation).to_have_value(edited)

    guest.open(f"/rules/{game}")
    expect(page.get_by_role("heading", name="What we could not find")).to_be_visible()
    guest.audit()
