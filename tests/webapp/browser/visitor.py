"""Someone using the site in a real browser."""

import json
import re
from dataclasses import dataclass
from datetime import datetime

from playwright.sync_api import expect

from puzzles.games import GAMES
from tests.reference import missing
from tests.webapp.sample_site import NOW
from webapp.services import Services

#: The first attempt may have to wait for the engine to compile.
PATIENCE_MS = 180_000
PHONE = {"width": 320, "height": 640}
DESKTOP = {"width": 1200, "height": 800}


@dataclass(frozen=True)
class Site:
    address: str
    services: Services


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
        }
        if taught:
            progress = json.dumps({"version": 1, "puzzles": {}, "tutorials": list(GAMES)})
            stored = [{"name": "trikuan.progress", "value": progress}]
            defaults["storage_state"] = {
                "origins": [{"origin": site.address, "localStorage": stored}]
            }
        self.site = site
        self.errors = []
        self._tolerated = []
        self.context = browser.new_context(**defaults | options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("console", self._on_console)
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.page = self.context.new_page()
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

    def tolerate(self, pattern):
        """Chromium logs an error for each failed request, even one that a test brings about."""
        self._tolerated.append(pattern)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def expect_status(self, text):
        expect(self.page.locator("#status .status-text")).to_contain_text(text)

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

    def _on_console(self, message):
        if message.type == "error" and not any(re.search(p, message.text) for p in self._tolerated):
            self.errors.append(f"{message.text} ({message.location['url']})")
