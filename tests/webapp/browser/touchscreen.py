"""Real touch input that returns only once the page has handled it.

Chromium may acknowledge a touch at once and hand it to the page a frame later. Waiting for a frame
does not help, since the faked clock fakes `requestAnimationFrame` too.
"""

from tests.webapp.browser.visitor import PATIENCE_MS

_WATCH = """patience => {
    if (window.touchscreen) return void (touchscreen.clicked = false);
    const fingers = new Map();
    let check = () => {};
    const on = (types, note) => types.forEach(type =>
        addEventListener(type, event => { note(event); check(); }, true));
    on(["pointerdown", "pointermove"], ({ pointerType, pointerId, clientX, clientY }) =>
        pointerType === "touch" && fingers.set(pointerId, [clientX, clientY]));
    on(["pointerup", "pointercancel"], ({ pointerId }) => fingers.delete(pointerId));
    on(["click"], () => { touchscreen.clicked = true; });
    const isAt = ([x, y]) => [...fingers.values()].some(at => Math.hypot(at[0] - x, at[1] - y) < 1);
    window.touchscreen = {
        clicked: false,
        shows: spots => fingers.size === spots.length && spots.every(isAt),
        until: condition => new Promise((resolve, reject) => {
            setTimeout(reject, patience, new Error(`the page never saw ${condition}`));
            check = () => condition() && resolve();
            check();
        }),
    };
}"""


class Touchscreen:
    def __init__(self, page):
        self._page = page
        self._session = page.context.new_cdp_session(page)

    def send(self, phase, *spots):
        """Without waiting, for a drag that the browser takes over from the page."""
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(spots)]
        event = {"type": f"touch{phase}", "touchPoints": points}
        self._session.send("Input.dispatchTouchEvent", event)

    def touch(self, phase, *spots):
        """`phase` is Start, Move or End, and `spots` are where all the fingers then are."""
        if phase == "Start":
            self._page.evaluate(_WATCH, PATIENCE_MS)
        self.send(phase, *spots)
        self._page.evaluate(
            "spots => touchscreen.until(() => touchscreen.shows(spots))", [*map(list, spots)]
        )

    def tap(self, spot):
        self._page.evaluate(_WATCH, PATIENCE_MS)
        self._page.touchscreen.tap(*spot)
        self._page.evaluate("touchscreen.until(() => touchscreen.clicked)")

    def drag(self, *paths):
        """Each path is one finger's spots, and all are as long."""
        for step, spots in enumerate(zip(*paths, strict=True)):
            self.touch("Move" if step else "Start", *spots)
        self.touch("End")
