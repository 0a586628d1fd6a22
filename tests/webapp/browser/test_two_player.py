"""The two-player pages, played with tiny games that break what holds in Kuan."""

import pytest
from playwright.sync_api import expect

from puzzles.games import GAMES
from puzzles.store import Pool
from solver.deadline import NO_DEADLINE
from tests.tiny_games import registered
from tests.webapp.browser.tiny_site import tiny_site
from tests.webapp.browser.visitor import serving
from webapp.games import SITES

#: Each game's position, and the length of its win. The analysis page opens on it too.
PROBLEMS = {
    "noughts": ("xxoox...o", 1),
    "heaps": ("0,2,3", 2),
    "pits": ("2,1,1,0,1,1,1,0", 2),
    "doors": ("1234567/3", 3),
}
LISTED = """() => [...document.querySelectorAll("#values > div")].map(group =>
    [...group.querySelectorAll("dt, .chip")].map(part => part.textContent))"""


@pytest.fixture(scope="module")
def puzzles():
    with registered() as games, pytest.MonkeyPatch.context() as patch:
        patch.setattr(SITES, "_entries", dict(SITES._entries))
        made = {}
        for game in games:
            position, win_in = PROBLEMS[game.name]
            problem = game.problem.parse({"position": position, "win_in": win_in})
            made[game.name] = game.composer.complete(problem, NO_DEADLINE)
            SITES.register(game.name, tiny_site(game.name, position))
        yield made


@pytest.fixture(scope="module")
def site(puzzles, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("tiny")) as site:
        site.services.store.add(puzzles.values(), Pool.OPEN)
        yield site


class Player:
    def __init__(self, guest, path):
        self.guest, self.page = guest, guest.open(path)
        self.board = self.page.locator(".puzzle-board [data-picture]")
        self.position = self.board.locator(".position")
        self.line = self.page.locator(".moves .chip")

    def press(self, *presses):
        for press in presses:
            self.board.get_by_role("button", name=press, exact=True).click()

    def expect_status(self, text, tone):
        self.guest.expect_status(text)
        expect(self.page.locator("#status")).to_have_attribute("data-tone", tone)

    def saved(self):
        (entry,) = self.guest.progress()["puzzles"].values()
        return entry["state"]


@pytest.fixture
def solving(visitor, puzzles):
    return lambda game, **options: Player(visitor(**options), f"/puzzle/{puzzles[game].id}")


def test_a_draw_is_a_mistake(solving):
    player = solving("noughts")
    player.press("6")
    player.expect_status("draw", "bad")
    player.guest.button("Try again").click()
    player.press("8")
    player.expect_status("Solved, with 1 mistake.", "good")


def test_a_refutation_keeps_the_defenders_choice_when_it_is_seen_again(solving):
    player = solving("doors")
    player.press("1")
    for _ in ("at first", "again"):
        player.expect_status("1=right lets your opponent win", "bad")
        expect(player.line.nth(1)).to_have_text("1=right")
        player.line.first.click()
        expect(player.position).to_have_text("1234567/3")
        player.page.reload()
        player.guest.button("Why not 1?").click()
    (entry,) = player.guest.progress()["puzzles"].values()
    assert entry["mistakes"] == 1


def test_a_move_may_lose_by_itself_and_a_win_may_come_with_the_reply(solving):
    player = solving("heaps")
    player.press("c1")
    player.expect_status("Right! Your opponent answered b2.", "good")
    expect(player.page.locator(".turn-progress")).to_contain_text("Move 2 of 2")
    player.press("c2")
    player.expect_status("c2 loses", "bad")
    expect(player.board).to_have_attribute("data-mover", "nobody")
    player.guest.button("Try again").click()

    player.press("c1")
    for _ in ("at once", "after a reload"):
        player.expect_status("Solved, with 1 mistake.", "good")
        expect(player.line).to_have_text(["Start", "c1", "b2", "c1", "c1"])
        expect(player.position).to_have_text("0,0,0")
        player.page.reload()


def test_a_reload_during_the_reply_that_ends_the_game_still_solves_it(solving):
    player = solving("heaps")
    player.press("c1", "c1")
    player.expect_status("Solved", "good")
    player.page.evaluate(
        """() => {
        const progress = JSON.parse(localStorage["trikuan.progress"]);
        Object.values(progress.puzzles)[0].outcome = null;
        localStorage["trikuan.progress"] = JSON.stringify(progress);
    }"""
    )
    player.page.reload()
    player.expect_status("Solved, with no mistakes", "good")
    assert player.saved() == ["c1", "b2", "c1", "c1"]


def test_a_turn_of_several_presses_is_one_move_and_can_be_taken_back(solving):
    player = solving("pits", reduced_motion="no-preference")
    take_back, presses = player.guest.button("Take back"), player.board.get_by_role("button")
    for undoing in (take_back, player.guest.button("Hint")):
        player.press("3")
        expect(presses).to_have_text(["1", "2"])
        undoing.click()
        expect(presses).to_have_text(["1", "2", "3"])
        expect(take_back).to_be_hidden()

    player.press("3", "1")
    player.expect_status("Right! Your opponent answered 3-1.", "good")
    assert player.saved() == ["3-1", "3-1"]
    # The player has watched their own first step already.
    expect(player.board).to_have_attribute("data-acted", "1 3 1")
    player.press("3", "2", "3")
    player.expect_status("Solved, with 1 hint.", "good")


def test_what_the_defender_chooses_is_shown_only_after_the_verdict(solving):
    player = solving("doors")
    player.guest.hold("**/sheet.json")
    with player.page.expect_request("**/sheet.json"):
        player.page.reload()
    player.press("4")
    expect(player.position).to_have_text("1234567/3")
    assert player.saved() == ["4"]
    player.page.reload()
    expect(player.position).to_have_text("123/2")
    assert player.saved() == ["4=left", "wait"]

    player.press("1")
    expect(player.page.locator("#announcer")).to_contain_text("You played 1=right.")
    player.guest.button("Try again").click()
    player.press("2", "1")
    player.expect_status("Solved, with 1 mistake.", "good")
    expect(player.line).to_have_text(["Start", "4=left", "wait", "2=left", "wait", "1=prize"])


def test_a_lesson_shows_the_result_that_it_is_about(solving):
    lesson = solving("doors", taught=False).page.locator("#tutorial")
    lesson.get_by_role("button", name="1", exact=True).click()
    expect(lesson).to_contain_text("That is at one end.")
    lesson.get_by_role("button", name="2", exact=True).click()
    expect(lesson).to_contain_text("Only one door is left.")
    expect(lesson.locator(".position")).to_have_text("3/1h")


def test_analysis_ranks_a_draw_between_a_win_and_a_loss(visitor):
    player = Player(visitor(touch=True), "/noughts/analyse")
    player.guest.expect_status("Your move. With best play you win in 1 move.")
    assert player.page.evaluate(LISTED) == [["Wins in 1", "8"], ["Draws", "6"], ["Loses in 1", "7"]]
    player.guest.audit()
    player.press("6")
    player.guest.expect_status("Your opponent’s move. With best play it is a draw.")
    player.press("8", "7")
    player.expect_status("You played 7: a draw.", "warn")


def test_analysis_knows_the_winner_when_the_mover_loses(visitor):
    player = Player(visitor(), "/heaps/analyse?position=0,0,2&mode=play")
    player.press("c1")
    player.expect_status("They played c1: a loss.", "good")
    player.line.first.click()
    player.press("c2")
    player.expect_status("You played c2: a loss.", "bad")
    player.page.go_back()
    expect(player.line).to_have_text(["Start", "c1", "c1"])


def test_analysis_says_what_lies_beyond_the_solvers_horizon(visitor):
    player = Player(visitor(), "/pits/analyse?position=3,3,3,0,3,3,3,0")
    player.guest.expect_status("Neither side can force a win in 3 moves.")
    assert player.page.evaluate(LISTED)[0][0] == "Open after 3 moves"
    player.press("1")
    player.guest.button("Take back").click()
    player.press("1", "2")
    expect(player.line).to_have_text(["Start", "1-2"])


def test_a_hidden_result_is_the_explorers_choice_or_else_the_solvers(visitor):
    player = Player(visitor(), "/doors/analyse")
    player.press("2")
    expect(player.page.locator("#results .chip")).to_have_text(["2=prize", "2=left", "2=right"])
    player.guest.button("2=left").click()
    player.page.reload()
    expect(player.line).to_have_text(["Start", "2=left"])

    player.line.first.click()
    player.page.get_by_label("Play", exact=True).check()
    player.press("2")
    expect(player.line).to_have_text(["Start", "2=right", "wait"])


def test_without_an_editor_a_bad_position_is_mended_as_text(visitor):
    guest = visitor()
    guest.tolerate("400")
    player = Player(guest, "/heaps/analyse?position=1,2&mode=set-up")
    player.expect_status("That position cannot be used: write three heaps", "bad")
    expect(player.page.get_by_role("radio")).to_have_count(2)
    player.page.get_by_label("Position").fill("1,1,0")
    guest.button("Load").click()
    guest.expect_status("With best play you win in 1 move.")
    expect(player.position).to_have_text("1,1,0")


def test_without_an_editor_a_puzzle_is_composed_as_text(visitor):
    guest = visitor(touch=True)
    player = Player(guest, "/compose/pits")
    player.expect_status("Sound. Win in 2", "good")
    guest.button("Solution").tap()
    guest.button("Next move").tap()
    expect(player.position).not_to_have_text(PROBLEMS["pits"][0])

    player.page.get_by_role("link", name=GAMES["heaps"].title, exact=True).tap()
    player.page.get_by_label("Position").fill("2,2,0")
    guest.button("Load").tap()
    player.expect_status("no forced win", "bad")
    player.page.reload()
    expect(player.position).to_have_text("2,2,0")
    assert player.page.evaluate("document.documentElement.scrollWidth") == 320
