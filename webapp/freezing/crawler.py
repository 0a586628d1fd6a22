"""Asking the frozen app for every file that its pages lead to."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import lru_cache
from http import HTTPStatus
from urllib.parse import parse_qs, unquote, urljoin, urlsplit

from flask import current_app, url_for
from werkzeug.exceptions import HTTPException
from werkzeug.test import TestResponse

from puzzles.errors import TrikuanError, UndecidedError
from webapp.daily import current_dates, featured_games
from webapp.freezing.addresses import file_of, served_address
from webapp.freezing.folder import Folder
from webapp.freezing.hosts import NOT_FOUND, host_files, with_own_policy
from webapp.freezing.links import links_in
from webapp.freezing.reuse import source_of
from webapp.games import SITES
from webapp.languages.links import address_in, folder_of
from webapp.offline.release import current_release
from webapp.services import services

#: Files that browsers, crawlers and other sites ask for, though no page need link to them.
_UNLINKED = (
    *("days.home", "today.snippets", "discovery.robots", "discovery.sitemap", "discovery.favicon"),
    *("offline.service_worker", "offline.manifest", "offline.stock", "offline.unavailable"),
)
#: Blueprints of the tools, besides each game's own, and the few routes of theirs that can be files.
_TOOLS = ("api", "books")
_FILES_OF_TOOLS = ("api.sheet", "books.worksheet")


class DeadLinkError(TrikuanError):
    """A page leads to something that a file host could not give."""


class Crawler:
    """Use it within a request for the frozen app's front page."""

    def __init__(self, base_url: str, folder: Folder) -> None:
        self._base, self._folder = f"{base_url}/", folder
        self._root = url_for("days.home")
        self._client = current_app.test_client()
        self._routes = current_app.url_map.bind("")
        self._languages = {folder_of(each): each for each in services().settings.offered_languages}
        #: Paths below the root, each with the file that first led to it.
        self._found: dict[str, str] = {}
        self._waiting: deque[str] = deque()
        # Every page has the same few dozen links.
        self._path_of = lru_cache(1024)(self._find_path)

    def crawl(self, show: Callable[[int, int], None]) -> None:
        """`show` is told how many files are done, and how many have been found."""
        release = current_release()
        ready = {release.prefix[1:] + path: content for path, content in release.files.items()}
        for path, content in (ready | host_files(self._root)).items():
            self._found[path] = ""
            self._folder.add(path, content)
        for link in (*_starts(), self._root + NOT_FOUND):
            for language in self._languages.values():
                self._follow(address_in(language, urljoin(self._root, link)), "")
        while self._waiting:
            self._write(self._waiting.popleft())
            show(len(self._found) - len(self._waiting), len(self._found))

    def _follow(self, link: str, source: str) -> None:
        path = self._path_of(link if link.startswith("/") else urljoin(self._base + source, link))
        if path is None or path in self._found:
            return
        self._found[path] = source
        if path.startswith("/"):
            raise self._dead(path, "a file host cannot follow that address")
        self._waiting.append(path)

    def _find_path(self, link: str) -> str | None:
        """None for another site's. A link that cannot be one of ours comes back as it is."""
        parts = urlsplit(urljoin(self._base, link))
        address, base = unquote(parts._replace(query="").geturl()), unquote(self._base)
        if not address.startswith(base):
            return link if link.startswith("/") else None
        if "problem" in parse_qs(parts.query):
            return f"{parts.path}?{parts.query}"
        return address.removeprefix(base)

    def _write(self, path: str) -> None:
        name, (folder, page) = file_of(path), self._parts_of(path)
        source = "" if page == NOT_FOUND else self._source_of(path)
        if source and self._folder.keep(name, source):
            return
        with self._fetch(path) as reply:
            media_type = reply.mimetype or ""
            content = with_own_policy(reply) if media_type == "text/html" else reply.get_data()
        if (media_type == "text/html") != name.endswith(".html"):
            raise self._dead(path, f"a file host would not send it as {media_type}")
        self._folder.add(name, content, source)
        for link in links_in(content, media_type, self._root, self._root + folder):
            self._follow(link, path)

    def _parts_of(self, path: str) -> tuple[str, str]:
        """Its language's folder, and the rest."""
        folder = max((each for each in self._languages if path.startswith(each)), key=len)
        return folder, path.removeprefix(folder)

    def _source_of(self, path: str) -> str:
        folder, page = self._parts_of(path)
        try:
            endpoint, values = self._routes.match(urlsplit(served_address(page)).path)
        except HTTPException as refusal:
            raise self._dead(path, "there is nothing at that address") from refusal
        is_tool = endpoint.partition(".")[0] in (*_TOOLS, *SITES) or endpoint == "practice.start"
        if is_tool and endpoint not in _FILES_OF_TOOLS:
            raise self._dead(path, "it needs a server")
        return source_of(endpoint, values, self._languages[folder])

    def _fetch(self, path: str) -> TestResponse:
        folder, page = self._parts_of(path)
        address = f"/{folder}{served_address(page)[1:]}"
        # A context of its own, or the request would share the crawler's `g`, language and all.
        with current_app.app_context():
            accept = "text/html" if page == NOT_FOUND else "application/json"
            reply = self._client.get(address, base_url=self._base, headers={"Accept": accept})
        if reply.status_code == HTTPStatus.OK or page == NOT_FOUND:
            return reply
        failure = reply.get_json(silent=True) or {"message": reply.status}
        if failure.get("cause") == "undecided":
            raise UndecidedError(f"{self._root}{path} took too long to make")
        raise self._dead(path, failure["message"])

    def _dead(self, path: str, cause: str) -> DeadLinkError:
        link = path if path.startswith("/") else self._root + path
        return DeadLinkError(
            f"cannot freeze {link}, which {self._root}{self._found[path]} leads to: {cause}"
        )


def _starts() -> Iterator[str]:
    yield from map(url_for, _UNLINKED)
    for day in current_dates():
        yield url_for("frozen.front", date=day)
    for game in featured_games():
        yield url_for("today.today", game=game)
    for game in SITES:
        yield url_for("practice.game_list", game=game)
