"""Someone using the site in a real browser."""

import json
import re
import threading
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

from flask import Flask
from playwright.sync_api import expect

from puzzles.games import GAMES
from puzzles.language.pseudo import accented
from tests.reference import missing
from tests.untranslated import PSEUDO_LANGUAGE, english_in
from tests.webapp.browser.word_collector import WORD_COLLECTOR
from tests.webapp.sample_site import NOW, build_site
from webapp.app import close_app
from webapp.server import listen, waitress_server

#: The first attempt may have to wait for the engine to compile.
PATIENCE_MS = 180_000
#: Chromium takes two taps at one spot within 400 ms for a double tap, even on two pages.
AFTER_A_DOUBLE_TAP_MS = 450
PHONE = {"width": 320, "height": 640}
DESKTOP = {"width": 1200, "height": 800}
#: The tutorials that are not named after a game.
RULES_TAUGHT = ("mancala_oware", "mancala_avalanche", "mancala_kalah_empty")


@dataclass(frozen=True)
class Site:
    address: str
    app: Flask

    @property
    def services(self):
        return self.app.extensions["trikuan"]


@contextmanager
def serving(folder, **settings):
    app = build_site(folder, **settings)
    listener = listen("127.0.0.1", 0)
    server = waitress_server(app, listener, threads=8)
    threading.Thread(target=server.run, daemon=True).start()
    yield Site(f"http://127.0.0.1:{listener.getsockname()[1]}", app)
    close_app(app)


class Visitor:
    """`touch` gives a 320 px phone, and `taught` skips tutorials. The rest go to `new_context`."""

    def __init__(self, browser, site, *, touch=False, taught=True, at=NOW, **options):
        defaults = {
            "viewport": PHONE if touch else DESKTOP,
            "reduced_motion": "reduce",
            "timezone_id": "UTC",
            "has_touch": touch,
            "is_mobile": touch,
            "base_url": site.address,
            "service_workers": "block",
        }
        self.site = site
        self.errors = []
        self._tolerated = []
        self._held = []
        self.context = browser.new_context(**defaults | options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("console", self._on_console)
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self._is_pseudo = site.services.settings.language == PSEUDO_LANGUAGE
        if self._is_pseudo:
            self.context.add_init_script(WORD_COLLECTOR)
        self.page = self.context.new_page()
        if taught:
            self._skip_tutorials()
        self.set_time(at)

    def open(self, path, *, new_tab=False):
        """Module scripts have run by the time that this returns the page."""
        page = self.context.new_page() if new_tab else self.page
        page.goto(path)
        assert self.errors == []
        return page

    def set_time(self, moment):
        """Set the browser's clock and the server's, to a datetime or ISO text with an offset."""
        moment = datetime.fromisoformat(moment) if isinstance(moment, str) else moment
        self.site.services.clock.now = moment
        self.context.clock.set_fixed_time(moment)

    def stop_timers(self):
        """From now on the page's timers run only by `context.clock.run_for`."""
        self.context.clock.pause_at(self.site.services.clock.now)

    def hold(self, pattern):
        """Keep the next such request from the server until `release`. Returns those being held."""
        self._held = held = []
        self.page.route(pattern, lambda route: held.append(route), times=1)
        return held

    def wait_for_sheet(self):
        expect(self.page.locator("#puzzle")).to_have_attribute("data-has-sheet", "")

    def withhold_sheets(self):
        """As if no answer sheet could be made in time, so that every answer takes a request."""
        blank = {"verdicts": {}, "hints": {}, "steps": [], "solution": None}
        self.context.route("**/sheet.json*", lambda route: route.fulfill(json=blank))

    def release(self):
        while not self._held:
            # A round trip, in which Playwright delivers the request.
            self.page.evaluate("0")
        self._held.pop().continue_()

    def tolerate(self, pattern):
        """Chromium logs an error for each failed request, even one that a test brings about."""
        self._tolerated.append(pattern)

    def words(self, english, *, whole=False):
        """For a locator or an expectation: the English, or what the pseudo-language makes of it."""
        if not self._is_pseudo or not isinstance(english, str):
            return english
        pattern = "".join(
            f"[{sign}{accented(sign)}]" if sign.isalpha() else re.escape(sign) for sign in english
        )
        return re.compile(f"^{pattern}$" if whole else pattern)

    def english(self, allowed=()):
        """On the pseudo-language site: each text with English in it that the page has ever held."""
        texts = self.page.evaluate("wordsSoFar()")
        return sorted(text for text in texts if english_in(text, allowed))

    def button(self, name):
        return self.page.get_by_role("button", name=self.words(name, whole=True), exact=True)

    def tap_anew(self, target):
        """For a control that ignores a double tap, and may stand where the last tap fell."""
        self.page.wait_for_timeout(AFTER_A_DOUBLE_TAP_MS)
        target.tap()

    def expect_status(self, text):
        expect(self.page.locator("#status .status-text")).to_contain_text(self.words(text))

    def progress(self):
        return json.loads(self.page.evaluate("localStorage.getItem('trikuan.progress')"))

    def audit(self):
        """Assert that axe-core finds nothing, and that the page is no wider than the screen."""
        try:
            from axe_playwright_python.sync_playwright import Axe
        except ImportError:
            missing("axe-core", "pip install axe-playwright-python")
        results = Axe().run(self.page)
        assert not results.violations_count, f"{self.page.url}\n{results.generate_report()}"
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"], self.page.url

    def _skip_tutorials(self):
        """In this tab, since Playwright's `storage_state` would start a process for another."""
        blank = f"{self.site.address}/blank"
        self.page.route(blank, lambda route: route.fulfill(content_type="text/html"))
        self.page.goto(blank)
        self.page.unroute(blank)
        progress = json.dumps({"version": 1, "puzzles": {}, "tutorials": [*GAMES, *RULES_TAUGHT]})
        self.page.evaluate("text => localStorage.setItem('trikuan.progress', text)", progress)

    def _on_console(self, message):
        if message.type == "error" and not any(re.search(p, message.text) for p in self._tolerated):
            self.errors.append(f"{message.text} ({message.location['url']})")
