import pytest
from flask import Flask
from jinja2 import FileSystemBytecodeCache

from generator.books.games import PAGES
from puzzles.games import GAMES
from webapp.app import close_app, create_app
from webapp.games import SITES
from webapp.settings import Settings


@pytest.fixture(scope="session", autouse=True)
def templates_compiled_once(tmp_path_factory):
    """Each app would compile them again. Jinja keeps them by the checksum of their source."""
    cache = FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Flask, "jinja_options", {"bytecode_cache": cache})
        yield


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
