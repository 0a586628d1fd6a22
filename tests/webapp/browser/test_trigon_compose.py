"""Composing a Trigon puzzle: by finger on a phone, and by keyboard."""

import json
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import Locator, expect

from puzzles.links import problem_token
from puzzles.trigon.board import STARTS, format_cells, hexagon, parse_cells
from puzzles.trigon.judging import covered_by, is_solution
from puzzles.trigon.pieces import Colour, Piece, Placement
from puzzles.trigon.record import Kind, TrigonProblem
from tests.samples import WHALE
from tests.webapp.browser.test_every_page import SMALL_CONTROLS
from tests.webapp.browser.trigon_players import Finger, Keys
from tests.webapp.trigon.games import PUZZLES
from webapp.trigon.example_draft import EXAMPLE_DRAFT

PAGE = "/compose/trigon"
EXAMPLE = TrigonProblem.parse(EXAMPLE_DRAFT)

WITHOUT_THE_PAGE = """async ([drafts, toDeal, nonsense]) => {
    const { deal } = await import("/trigon/static/dealing.js");
    const { readDraft, writeDraft } = await import("/trigon/static/draft.js");
    const { Shapes, written } = await import("/trigon/static/pieces.js");
    const data = JSON.parse(document.querySelector(".trigon").dataset.playArea);
    const shapes = new Shapes(data.shapes);
    const { board, hand: box } = shapes.readProblem(data);
    const read = fields => readDraft(fields, shapes, board);
    let seed = 1;
    const random = () => (seed = seed * 48271 % 2147483647) / 2147483647;
    const dealt = [];
    for (const fields of toDeal) dealt.push(written(await deal(read(fields), box, random) ?? []));
    const accepted = nonsense.filter(fields => {
        try { return read(fields); } catch { return false; }
    });
    return [drafts.map(fields => writeDraft(read(fields), board)), dealt, accepted];
}"""
NONSENSE = [
    7,
    {"board": "r9"},
    {"board": "r9;s9", "hand": []},
    {"board": "a1", "hand": []},
    {"board": "r9", "cover": "s9", "hand": []},
    {"hand": [{"colour": "pink", "piece": "V"}]},
    {"hand": [{"colour": "red", "piece": "constructor"}]},
    {"hand": [{"colour": "red", "piece": "1"}], "given": [{"colour": "red", "cells": "r9"}]},
    {"hand": [], "given": [{"colour": "red", "cells": "r9,v9"}]},
]


def fields_of(problem):
    return problem.model_dump(
        mode="json", include=set(TrigonProblem.model_fields) - {"game", "format"}
    )


def saved(page):
    """The draft in the page's address."""
    return json.loads(parse_qs(urlsplit(page.evaluate("location.href")).fragment)["draft"][0])


def draft(page):
    return TrigonProblem.parse(saved(page))


def test_a_newcomer_on_a_phone_goes_from_an_empty_grid_to_a_sound_puzzle(visitor):
    guest = visitor(touch=True, color_scheme="dark")
    page = guest.open(PAGE)
    finger, note = Finger(page), page.locator(".edit-note")

    def at(name):
        return finger.over(parse_cells(name))

    def press(name, tap=Locator.tap):
        tap(guest.button(name).first)
        # After a press that scrolls the page, it ignores the rest of a double tap.
        expect(page.locator("#composing")).to_have_css("pointer-events", "auto")

    guest.expect_status("Not sound")
    assert at("t9")[0] - at("r9")[0] > 34, "a triangle's side, in pixels"
    cooks = []
    for _ in range(2):
        press("Next")
        cooks.append(finger.pieces(".shown"))
        assert is_solution(EXAMPLE, list(cooks[-1]))
    assert finger.cells(".noted") == covered_by(cooks[1] - cooks[0]) != set()

    # A swipe scrolls the page and draws nothing, while a finger that has rested draws any way.
    finger.swipe(at("r8"), 0, -60)
    page.wait_for_function("scrollY > 0")
    assert finger.cells(".drafted") == EXAMPLE.board
    press("Clear")
    guest.expect_status("draw an outline")
    finger.drag([at(name) for name in ("p8", "t8", "u9", "u10", "t11", "p11", "o10", "o9", "p8")])
    assert draft(page).board >= hexagon(1), "a loop is filled"
    press("Undo")
    finger.drag([at("o9"), at("r9"), at("u9")])
    finger.drag([at("u10"), at("o10")])
    finger.drag([at("p8"), at("t8")])
    finger.touch("Start", at("p11"))
    guest.context.clock.run_for(400)
    for name in ("p12", "q12"):
        finger.touch("Move", at(name))
    finger.touch("End")
    assert draft(page).board >= parse_cells("p11,p12,q12")
    press("Undo")
    finger.drag([at("p11"), at("t11")])
    assert draft(page).board == hexagon(2)

    guest.stop_timers()
    finger.tap(at("q12"))
    finger.tap(at("q12"))
    guest.context.clock.resume()
    assert draft(page).board == hexagon(2) | parse_cells("q12")
    assert page.evaluate("visualViewport.scale") == 1

    press("Stars")
    finger.tap(at("s12"))
    expect(note).to_contain_text("A star goes on a free cell")
    for name in ("q12", "t8"):
        finger.tap(at(name))
    press("Outline")
    finger.tap(at("q12"))
    expect(note).to_contain_text("The star has gone")
    assert draft(page).cover == parse_cells("t8")

    press("Given")
    page.evaluate("scrollTo(0, 100)")
    bar = Placement(Colour.RED, parse_cells("p11,q11,r11,s11"))
    finger.lay_by_taps(bar)
    assert draft(page).given == (bar,)
    for part in ("#status", ".board", ".tray", ".tally"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.evaluate(SMALL_CONTROLS) == []
    guest.audit()
    press("Stars")
    page.get_by_label("Every cell must be covered").tap()

    page.reload()
    finger.tap(at("p11"))
    expect(note).to_contain_text("a given piece lies on it")
    finger.tap(at("v9"))
    assert draft(page).cover == draft(page).board == hexagon(2) | parse_cells("v9")
    press("Deal")
    expect(page.locator(".tally")).to_have_text("21 triangles in hand. 21 free cells.")
    assert sum(piece.size for piece in draft(page).hand) == 21

    press("Example")
    guest.expect_status("Not sound")
    press("Repair")
    guest.expect_status("Repair 1")
    assert finger.cells(".noted")
    press("Take it", guest.tap_anew)
    guest.expect_status("Sound.")
    press("Solution")
    assert is_solution(draft(page), list(finger.pieces(".shown")))


def test_a_keyboard_edits_every_part_and_no_problem_is_changed_by_opening_it(visitor):
    guest = visitor()
    # The verdicts are the other test's concern.
    guest.page.route("**/verdict*", lambda route: None)
    page = guest.open(PAGE)
    keys, heard = Keys(page), page.locator("#announcer")

    def take(tool):
        guest.button(tool).press("Enter")

    take("Clear")
    page.locator(".board").focus()
    cursor = page.locator(".cursor")
    expect(cursor).to_have_attribute("aria-label", "r9, empty, outside the outline, points up")
    keys.press("Enter", *["ArrowRight", "Enter"] * 3, "ArrowRight", "Enter", "Enter")
    expect(heard).to_contain_text("v9 removed. 0 triangles in hand. 4 free cells.")
    keys.press("Control+z")
    assert draft(page).board == parse_cells("r9,s9,t9,u9,v9")
    take("Stars")
    page.locator(".board").press("Enter")
    assert draft(page).cover == parse_cells("v9")

    take("Hand")
    diamond, single = Piece(Colour.BLUE, "2"), Piece(Colour.BLUE, "1")
    for piece in (diamond, single):
        page.locator(keys.slot(piece)).press("Enter")
        expect(page.locator(keys.slot(piece))).to_have_attribute("aria-pressed", "true")
    assert draft(page).hand == (diamond, single)

    take("Given")
    keys.lay(Placement(Colour.BLUE, parse_cells("r9")))
    expect(heard).to_contain_text("laid on r9. 1 piece in hand.")
    assert draft(page).hand == (diamond,)
    page.locator(keys.slot(diamond)).press("Enter")
    keys.press("Enter")
    guest.expect_status("Mend this first. Two blue pieces share a side")
    page.reload()
    guest.expect_status("Mend this first. Two blue pieces share a side")
    assert keys.cells(".fault") == parse_cells("r9,s9")
    take("Given")
    page.locator(keys.slot(diamond)).press("Delete")
    assert draft(page).given == (Placement(Colour.BLUE, parse_cells("r9")),)

    finish = PUZZLES[Kind.FINISH]
    guest.open(f"{PAGE}?problem={problem_token(finish)}")
    assert draft(page).statement() == finish.statement()
    take("Stars")
    page.get_by_label("Each colour must cover a start").press("Space")
    assert (draft(page).starts, len(draft(page).given)) == (set(), len(finish.given))

    whole_board = TrigonProblem(starts=STARTS, hand=(single,))
    problems = [*PUZZLES.values(), WHALE, whole_board]
    outline = format_cells(hexagon(3))
    to_deal = [*map(fields_of, PUZZLES.values()), {"board": outline, "cover": outline, "hand": []}]
    hopeless = {"board": "r9,b9,d9,f9,h9", "cover": "r9,b9,d9,f9,h9", "hand": []}
    records = [problem.model_dump(mode="json") for problem in problems]
    read, dealt, accepted = page.evaluate(
        WITHOUT_THE_PAGE, [records, [*to_deal, hopeless], NONSENSE]
    )
    assert read == [*map(fields_of, problems)]
    assert accepted == dealt.pop() == []
    for fields, written in zip(to_deal, dealt, strict=True):
        laid = [Placement(Colour(each["colour"]), parse_cells(each["cells"])) for each in written]
        hand = [placement.piece for placement in laid]
        assert hand
        assert is_solution(TrigonProblem.parse(fields | {"hand": hand}), laid)
