"""A game that the site has never heard of gets every shared page by registering."""

from typing import Literal

import pytest

from puzzles.games import GAMES, THEME, Game, Tag
from puzzles.record import Attempt, Problem, Puzzle
from puzzles.store import Pool
from tests.samples import stand_ins
from webapp.app import close_app, create_app
from webapp.games import SITES, GameSite, MenuEntry, game_blueprint
from webapp.settings import Settings

FILES = {
    "templates/nim/play.html": "<p>A heap of {{ puzzle.heap }}</p>",
    "templates/nim/rules.html": "<p>Take one, two or three.</p>",
    "static/play.js": 'import { startPuzzle } from "../../static/js/puzzle.js";\n',
    "static/style.css": "",
}


class NimProblem(Problem):
    game: Literal["nim"] = "nim"
    heap: int

    def canonical(self):
        return self

    def statement(self):
        return str(self.heap)

    def task(self):
        return "Take the last match."

    def draw(self, palette=None):
        return '<svg class="matches"></svg>'

    def pack(self):
        return bytes([self.heap])

    @classmethod
    def unpack(cls, packed):
        return cls(heap=packed[0])


class NimPuzzle(NimProblem, Puzzle):
    @property
    def tags(self):
        return ("one-heap",)

    def title(self):
        return "Matches"

    def draw_solution(self, palette=None):
        return self.draw()


@pytest.fixture
def client(bare_store, tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    blueprint = game_blueprint("nim", __name__)
    blueprint.root_path = str(tmp_path)
    blueprint.add_url_rule("/heaps", "heaps", lambda: "")
    for registry in (GAMES, SITES):
        monkeypatch.setattr(registry, "_entries", dict(registry._entries))
    tags = {"one-heap": Tag("One heap", "There is one heap.")}
    GAMES.register("nim", Game("nim", "Nim", NimProblem, NimPuzzle, Attempt, THEME, tags, 0))
    SITES.register(
        "nim", GameSite(blueprint, "Heaps.", (MenuEntry("Sum", "nim.heaps", "", "plus"),))
    )

    nims = [NimPuzzle(heap=heap, difficulty="easy").published() for heap in range(12)]
    bare_store.add([*stand_ins(), *nims], Pool.DAILY)
    app = create_app(Settings(), bare_store, in_background=False)
    yield app.test_client()
    close_app(app)


def test_a_third_game_appears_on_every_shared_page(client):
    for path, expected in {
        "/": ['class="matches"', "/nim/static/style.css", 'href="/heaps"'],
        "/daily/2031-01-06/nim": ["A heap of", "/nim/static/play.js", "/static/js/puzzle.js"],
        "/daily/2031-01-06/kuan": ["Play Nim"],
        "/rules/nim": ["Take one, two or three."],
        "/archive": ['data-initial="N"'],
        "/practice?game=nim": ["One heap"],
        "/progress": ['data-game="nim"'],
        "/feed.xml": ["/daily/2031-01-06/nim"],
        "/nim/static/play.js": ["startPuzzle"],
    }.items():
        page = client.get(path).text
        assert [text for text in expected if text not in page] == [], path
