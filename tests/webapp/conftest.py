import pytest

from generator.books.games import PAGES
from puzzles.games import GAMES
from webapp.app import close_app, create_app
from webapp.games import SITES
from webapp.settings import Settings


@pytest.fixture
def own_registries(monkeypatch):
    """Games that the test registers are forgotten after it."""
    for registry in (GAMES, SITES, PAGES):
        monkeypatch.setattr(registry, "_entries", dict(registry._entries))


@pytest.fixture
def start_site(bare_store):
    """Starts a site on the test's store with these settings, and gives its client."""
    apps = []

    def start(**settings):
        apps.append(create_app(Settings(**settings), bare_store, in_background=False))
        return apps[-1].test_client()

    yield start
    for app in apps:
        close_app(app)
