"""What fingers do to Mancala's board, and what its animations show."""

import time

import pytest
from playwright.sync_api import expect

from tests.webapp.browser.mancala_players import Finger, Mouse, link
from tests.webapp.browser.touchscreen import Touchscreen

#: Pit 6 ends in the store, and is then full again.
AVALANCHE = "avalanche 1,4,1,1,0,2/12 0,3,1,0,1,3/19"
PUZZLE = link(AVALANCHE, bank=10)

#: Each board that a turn's animations show, when each of them is ended as soon as it begins.
ACT_OUT = """async ([text, move]) => {
    const { MANCALA } = await import("/mancala/static/game.js");
    const root = document.querySelector("#lesson-board").content.firstElementChild.cloneNode(true);
    const picture = MANCALA.createPicture(document.body.appendChild(root));
    const position = MANCALA.rules.parsePosition(text);
    const [turn] = MANCALA.rules.turnsWritten(position, move);
    const [boards, captions, { animate }] = [new Set(), new Set(), Element.prototype];
    const look = () => {
        boards.add(picture.seeds.join(" "));
        captions.add(root.querySelector(".caption").textContent);
    };
    Element.prototype.animate = function () { look(); return animate.call(this, [], 0); };
    picture.draw({ position, yourMove: true });
    for (const step of picture.steps({ position: turn.after, yourMove: false, turn })) await step();
    look();
    Element.prototype.animate = animate;
    return [[...boards], [...captions].filter(Boolean)];
}"""


def test_a_hold_previews_and_only_a_single_tap_sows(visitor):
    guest = visitor(touch=True)
    guest.withhold_sheets()
    page = guest.open(PUZZLE)
    player, screen = Finger(page), Touchscreen(page)
    before = player.sees()
    screen.touch("Start", player.centre_of("2"))
    expect(player.table).to_contain_class("previewing")
    screen.touch("End")
    assert (player.marked("landing"), player.sees()) == (["6"], before)

    x, y = player.centre_of("3")
    for step in range(5):
        screen.send("Move" if step else "Start", (x, y - 15 * step))
    screen.send("End")
    page.wait_for_function("() => scrollY > 0")
    assert player.sees() == before


def double_tap(page, x, y):
    """Its events say when they happened, so a busy machine cannot stretch it."""
    session, now = page.context.new_cdp_session(page), time.time()
    for step, phase in enumerate(("Start", "End") * 2):
        points = [{"x": x, "y": y}] if phase == "Start" else []
        event = {"type": f"touch{phase}", "touchPoints": points, "timestamp": now + step / 20}
        session.send("Input.dispatchTouchEvent", event)


@pytest.mark.parametrize("touch", [False, True])
def test_a_double_press_sows_once(visitor, touch):
    guest = visitor(touch=touch)
    guest.withhold_sheets()
    page = guest.open(PUZZLE)
    player = Mouse(page)
    player.play("1")
    page.evaluate("() => { window.clicks = 0; addEventListener('click', () => clicks++); }")
    if touch:
        double_tap(page, *player.centre_of("6"))
    else:
        player.pit("6").dblclick()
    page.wait_for_function("() => clicks === 2")
    expect(page.locator("#announcer p", has_text="You sowed pit 6")).to_have_count(1)
    expect(player.pit("6")).to_contain_class("playable")


def test_a_press_during_a_sowing_ends_it_and_sows_nothing(visitor):
    guest = visitor(reduced_motion="no-preference")
    guest.withhold_sheets()
    page = guest.open(PUZZLE)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    player = Mouse(page)
    player.play("1")
    assert player.sees() == "0,4,1,1,0,2/12 0,3,1,0,1,3/19"
    player.sow("3")
    assert player.sees() == "0,0,2,2,1,3/13 0,3,1,0,1,3/19"
    expect(player.table.locator(".caption")).to_have_text("Sow again")


def test_turns_are_shown_seed_by_seed_under_every_rule(visitor):
    guest = visitor()
    guest.withhold_sheets()
    page = guest.open(PUZZLE)

    boards, captions = page.evaluate(ACT_OUT, ["kalah 2,0,0,0,0,1/5 0,0,0,3,0,0/9", "6-1"])
    assert captions == ["Sow again", "Takes 4 seeds", "Each side stores its row"]
    assert [board[:14].strip() for board in boards] == [
        *("2 0 0 0 0 0 5", "2 0 0 0 0 0 6", "0 0 0 0 0 0 6", "0 1 0 0 0 0 6", "0 1 1 0 0 0 6"),
        *("0 1 0 0 0 0 6", "0 1 0 0 0 0 10", "0 0 0 0 0 0 10", "0 0 0 0 0 0 11"),
    ]

    boards, captions = page.evaluate(ACT_OUT, ["oware 0,0,0,0,0,17/0 0,0,0,0,0,0/0", "6"])
    assert (len(boards), boards[-1]) == (18, "1 1 1 1 1 0 0 2 2 2 2 2 2 0")
    assert captions == ["Grand slam: nothing is taken"]

    boards, _ = page.evaluate(ACT_OUT, ["avalanche 1,1,0,0,0,0/0 1,0,0,0,0,0/0", "1"])
    assert [board[:7] for board in boards] == ["0 1 0 0", "0 0 0 0", "0 0 1 0", "0 0 1 1"]

    boards, _ = page.evaluate(ACT_OUT, ["oware 5500,0,0,0,0,0/0 0,0,0,0,0,0/0", "1"])
    assert len(boards) < 120
    assert boards[-1] == "0 500 500 500 500 500 0 500 500 500 500 500 500 0"


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320), (667, 375)])
def test_on_a_phone_the_board_fits_and_each_hole_suits_a_finger(visitor, width, height):
    guest = visitor(touch=True, viewport={"width": width, "height": height})
    guest.withhold_sheets()
    player = Finger(guest.open(PUZZLE))
    boxes = [button.bounding_box() for button in player.table.get_by_role("button").all()]
    assert len(boxes) == 14
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44
    assert player.table.bounding_box()["height"] <= height
    assert player.page.evaluate("document.documentElement.scrollWidth") <= width

    guest.button("Show solution").tap()
    guest.button("Show it").tap()
    expect(guest.button("Next step")).to_be_visible()
    assert player.page.locator("#explanation").evaluate(
        "card => card.scrollWidth <= card.clientWidth"
    )
