"""One Chromium and one Waitress server for the session, and visitors who mind every error."""

import logging
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.reference import missing
from tests.untranslated import PSEUDO_LANGUAGE
from tests.webapp.browser.visitor import PATIENCE_MS, Visitor, serving
from tests.webapp.sample_site import NOW

#: The headless shell is Chromium without its window, and runs the tests with far less work.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
#: A test's pages live for a second or two, too short to repay optimising their scripts or making a
#: new frame for each. The screenshots' feature is Playwright's own, which this list replaces.
THRIFT = [
    "--js-flags=--no-maglev --no-turbofan",
    "--enable-features=CDPScreenshotNewSurface,RenderDocument:level/crashed-frame",
]

# A request that a test leaves hanging is a task of Playwright's that never ends. It is reported
# when it is collected, which may be while some later test is reading the log.
logging.getLogger("asyncio").addFilter(lambda record: "._on_route(" not in record.getMessage())


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        names = (os.environ.get("CHROMIUM"), *BROWSERS, playwright.chromium.executable_path)
        path = next(filter(None, map(shutil.which, filter(None, names))), None)
        if not path:
            missing(
                "Chromium", "put it on PATH, set CHROMIUM, or run `playwright install chromium`"
            )
        with playwright.chromium.launch(executable_path=Path(path), args=THRIFT) as chromium:
            yield chromium


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture
def visitor(browser, site):
    """Makes visitors, each with a browser profile of their own: see `Visitor` for the options."""
    visitors = []

    def arrive(**options):
        visitors.append(Visitor(browser, site, **options))
        return visitors[-1]

    yield arrive
    site.services.clock.now = NOW
    for each in visitors:
        each.context.close()
    assert [error for each in visitors for error in each.errors] == []


@pytest.fixture
def pseudo_site(site, monkeypatch):
    """The session's site in the pseudo-language, with the workers and caches that English used."""
    settings = site.services.settings.model_copy(update={"language": PSEUDO_LANGUAGE})
    monkeypatch.setattr(site.services, "settings", settings)
    return site
