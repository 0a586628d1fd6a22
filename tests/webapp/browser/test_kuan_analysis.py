from playwright.sync_api import expect

from puzzles.kuan.notation import parse_position
from solver.kuan.search import Search
from tests.reference import json_lines
from tests.webapp.browser.kuan_players import PUZZLE, Mouse, blunder

REFERENCE = max(json_lines("kuan/values.jsonl"), key=lambda line: -line["position"].count("."))
LISTED = """() => Object.fromEntries([...document.querySelectorAll("#values .chip")].map(chip =>
    [chip.textContent, chip.closest("div").querySelector("dt").textContent]))"""


def test_values_arrive_in_batches_and_are_kept_when_time_runs_out(visitor):
    guest = visitor()
    guest.tolerate("503")
    first, *_ = REFERENCE["moves"]
    answers = [
        lambda route: route.continue_(
            post_data={"position": REFERENCE["position"], "moves": [first]}
        ),
        lambda route: route.fulfill(json={"status": "undecided", "values": {}}),
        lambda route: route.fulfill(status=503, json={"message": "the solver is busy"}),
    ]
    guest.page.route(
        "**/analysis", lambda route: answers.pop(0)(route) if answers else route.continue_()
    )
    page = guest.open(f"/analyse?position={REFERENCE['position']}")
    guest.expect_status(f"Time ran out with 1 of {len(REFERENCE['moves'])} moves valued")
    assert list(page.evaluate(LISTED)) == [first]
    guest.button("Retry").click()
    guest.expect_status("The solver is busy.")
    guest.button("Retry").click()
    guest.expect_status("With best play")
    assert page.evaluate(LISTED) == {
        move: f"{'Wins' if value > 0 else 'Loses'} in {abs(value)}"
        for move, value in REFERENCE["moves"].items()
    }
    expect(page.locator(".square .value")).to_have_count(len(REFERENCE["moves"]))


def test_the_solver_defends_perfectly_and_a_move_can_be_taken_back(visitor):
    guest = visitor()
    page = guest.open(f"/analyse?position={PUZZLE.position}")
    page.get_by_label("Play", exact=True).check()
    player = Mouse(page)
    player.play(PUZZLE.solution[0])
    expect(page.locator(".moves .chip")).to_have_count(3)
    player.wait_for_turn()
    assert Search(table_mb=2).value(parse_position(player.sees())) == PUZZLE.win_in - 1

    guest.button("Previous move").click()
    guest.button("Previous move").click()
    player.play(blunder(PUZZLE))
    guest.expect_status("Your opponent wins")


def test_a_position_is_set_up_by_hand_and_a_bad_one_is_explained(visitor):
    guest = visitor(touch=True)
    guest.tolerate("400")
    page = guest.open("/analyse")
    player = Mouse(page)
    page.get_by_label("Set up").check()
    guest.button("Clear the board").tap()
    for cell in ("a1", "b1", "c1", "d1", "e1"):
        player.square(cell).tap()
    page.get_by_label("Play", exact=True).click()
    guest.expect_status("ive red stones stand in a line")
    expect(page.get_by_label("Set up")).to_be_checked()

    player.square("e1").tap()
    guest.button("One more blue stone").tap()
    expect(page.locator("#position")).to_have_value("...../...../...../...../rrrrb 3r6b 3r3b")
    page.get_by_label("Play", exact=True).check()
    player.wait_for_turn()
    assert "rrrrb+3r6b" in page.url


def test_a_set_up_outlasts_a_reload_even_while_it_is_no_position(visitor):
    guest = visitor(permissions=["clipboard-read", "clipboard-write"])
    guest.tolerate("400")
    page = guest.open("/analyse")
    player = Mouse(page)
    page.get_by_label("Set up").check()
    guest.button("Clear the board").click()
    for cell in ("a1", "b1", "c1", "d1", "e1"):
        player.square(cell).click()
    draft = player.sees()
    page.reload()
    expect(page.get_by_label("Set up")).to_be_checked()
    assert player.sees() == draft

    page.evaluate("navigator.clipboard.writeText('as it was')")
    guest.button("Share link").click()
    guest.expect_status("ive red stones stand in a line")
    assert page.evaluate("navigator.clipboard.readText()") == "as it was"


def test_a_game_keeps_its_mode_and_moves_through_a_reload(visitor):
    page = visitor().open(f"/analyse?position={PUZZLE.position}")
    page.get_by_label("Play", exact=True).check()
    player, chips = Mouse(page), page.locator(".moves .chip")
    player.play(PUZZLE.solution[0])
    expect(chips).to_have_count(3)
    player.wait_for_turn()
    table, moves = player.sees(), chips.all_inner_texts()
    page.reload()
    expect(page.get_by_label("Play", exact=True)).to_be_checked()
    assert (player.sees(), chips.all_inner_texts()) == (table, moves)


def test_on_the_opponents_turn_nothing_swaps_the_sides(visitor):
    guest = visitor(permissions=["clipboard-read", "clipboard-write"])
    page = guest.open(f"/analyse?position={PUZZLE.position}")
    player = Mouse(page)
    player.play(PUZZLE.solution[0])
    expect(player.table).to_have_attribute("data-mover", "opponent")
    player.wait_for_turn()
    table = player.sees()
    guest.button("Share link").click()
    guest.expect_status("is copied")
    link = page.evaluate("navigator.clipboard.readText()")
    for act in (
        page.reload,
        page.get_by_label("Set up").check,
        page.reload,
        page.get_by_label("Explore").click,
        lambda: page.goto(link),
    ):
        act()
        expect(player.table).to_have_attribute("data-mover", "opponent")
        assert player.sees() == table


def test_with_nothing_valued_nothing_is_called_exact(visitor):
    guest = visitor()
    undecided = {"status": "undecided", "values": {}}
    guest.page.route("**/analysis", lambda route: route.fulfill(json=undecided))
    page = guest.open("/analyse")
    expect(page.locator("#status .status-text")).to_have_text(
        "Time ran out before any move was valued."
    )


def test_back_undoes_whatever_replaces_a_game_or_a_set_up(visitor):
    guest = visitor()
    page = guest.open(f"/analyse?position={PUZZLE.position}")
    player, chips = Mouse(page), page.locator(".moves .chip")
    moves = [*map(str, PUZZLE.solution[:3])]
    for move in moves:
        player.play(move)
    chips.first.click()
    page.get_by_label("Play", exact=True).check()
    page.get_by_label("Explore").check()
    expect(chips).to_have_text(["Start", *moves])

    player.play(blunder(PUZZLE))
    expect(chips).to_have_count(2)
    page.go_back()
    expect(chips).to_have_text(["Start", *moves])

    page.locator("#position").fill(REFERENCE["position"])
    page.get_by_label("Set up").click()
    expect(page.locator("#set-up")).to_be_visible()
    assert player.sees() == REFERENCE["position"]
    guest.button("Clear the board").click()
    page.go_back()
    expect(page.locator("#position")).to_have_value(REFERENCE["position"])
    page.get_by_label("Explore").click()
    expect(chips).to_have_text(["Start"])
    page.go_back()
    expect(page.get_by_label("Set up")).to_be_checked()
    page.go_back()
    expect(chips).to_have_text(["Start", *moves])


def test_a_won_game_comes_back_from_a_set_up_that_changed_nothing(visitor):
    guest = visitor()
    page = guest.open(f"/analyse?position={PUZZLE.position}")
    player = Mouse(page)
    for move in PUZZLE.solution:
        player.play(move)
    guest.expect_status("You win")
    page.get_by_label("Set up").check()
    page.reload()
    page.get_by_label("Explore").check()
    guest.expect_status("You win")
