"""No page holds English when the site speaks the pseudo-language."""

import json
import re
from html.parser import HTMLParser
from itertools import product

import pytest

from puzzles.games import GAMES
from puzzles.links import problem_token
from puzzles.store import Pool
from solver.deadline import NO_DEADLINE
from tests.samples import SAMPLES, SMALL_GAMES, stand_in
from tests.untranslated import PSEUDO_LANGUAGE, SPOKEN_ATTRIBUTES, SPOKEN_META, english_in
from tests.webapp.sample_site import PRACTISED, TODAY, build_site
from webapp.app import close_app
from webapp.guards import MAX_BODY_BYTES
from webapp.previews import drawing

#: What to put for each variable part of a route.
ARGUMENTS = {
    "date": [TODAY],
    "month": ["2031-03"],
    "game": list(GAMES),
    "id": [puzzle.id for puzzle in PRACTISED],
}
#: Ends of the routes that give pictures, books and files for programs.
NO_PAGES = (
    *(".png", ".ico", ".pdf", ".txt", ".css", ".js", ".json", ".webmanifest", "sitemap.xml"),
    *("/download", "/healthz", "<path:filename>", "<path:module>"),
)
#: Their content is data.
WORDLESS_ELEMENTS = ("script", "style", "id", "updated")


class Texts(HTMLParser):
    """All that a page or a feed says to people, hidden or not."""

    def __init__(self, markup):
        super().__init__()
        self.found = set()
        #: The open elements, from the outermost whose content is not for translation.
        self._untranslated = []
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if self._untranslated or tag in WORDLESS_ELEMENTS or attributes.get("translate") == "no":
            self._untranslated += [] if tag in ("input", "img", "br") else [tag]
            return
        self.found.update(attributes.get(name) or "" for name in SPOKEN_ATTRIBUTES)
        if tag == "meta" and attributes.get("property", attributes.get("name")) in SPOKEN_META:
            self.found.add(attributes["content"])

    def handle_endtag(self, tag):
        if self._untranslated[-1:] == [tag]:
            self._untranslated.pop()

    def handle_data(self, data):
        if not self._untranslated:
            self.found.add(data.strip())


def english_on(markup, allowed=()):
    return sorted(text for text in Texts(markup).found if english_in(text, allowed))


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    app = build_site(tmp_path_factory.mktemp("pseudo"), language=PSEUDO_LANGUAGE)
    yield app.test_client()
    close_app(app)


def pages_of(app):
    for rule in app.url_map.iter_rules():
        is_page = not rule.rule.startswith("/api/") and not rule.rule.endswith(NO_PAGES)
        # A game has lessons of its own, or none: test_learn.py reads them all.
        if is_page and "GET" in rule.methods and not rule.rule.startswith("/learn/"):
            for values in product(*(ARGUMENTS[name] for name in rule.arguments)):
                yield rule.build(dict(zip(rule.arguments, values, strict=True)))[1]


def test_english_is_noticed_in_text_attributes_and_meta_tags():
    markup = """<meta name="description" content="one"><meta name="viewport" content="width">
        <code translate="no"><b>trikuan</b> book</code><img alt="two"><p hidden>three</p>
        <script>code</script><a href="/address" title="four">ṕĺáý c3</a>"""
    assert english_on(markup) == ["four", "one", "three", "two"]


def test_every_page_is_translated(client):
    variants = ["/archive?month=2031-03", *(f"/practice?game={game}" for game in GAMES)]
    paths = [*pages_of(client.application), *variants]
    dated = re.compile(rf"/(daily/{TODAY}|today|embed)/({'|'.join(SMALL_GAMES)})")
    paths = [path for path in paths if not dated.match(path)]
    assert {"/", "/feed.xml", f"/daily/{TODAY}/trigon", "/analyse", "/compose/trigon"} < set(paths)
    replies = {path: client.get(path, follow_redirects=True) for path in paths}
    assert [path for path, reply in replies.items() if reply.status_code != 200] == []
    english = {path: english_on(reply.text) for path, reply in replies.items()}
    assert {path: texts for path, texts in english.items() if texts} == {}


@pytest.mark.parametrize(
    ("path", "names"),
    [
        ("/nowhere", []),
        ("/daily/2031-04-04", []),
        ("/daily/2031-03-23", []),
        ("/daily/2031-02-30", []),
        ("/daily/1", []),
        (f"/daily/{TODAY}/1", GAMES),
        ("/puzzle/1", []),
        ("/puzzle/1?problem=kuan.AAAA", []),
        (f"/puzzle/1?problem={problem_token(SAMPLES[0])}", []),
        ("/archive?month=1", []),
        ("/archive?month=9999-12", []),
        ("/practice?game=1", GAMES),
        ("/practice?difficulty=1", ["easy", "medium", "hard", "expert"]),
        ("/practice?game=trigon&tag=1", ["kind", *GAMES["trigon"].practice_tags]),
        ("/practice/next?game=trigon&tag=stars&difficulty=expert", []),
        ("/learn/kuan/1", []),
        ("/learn/kuan/five/1", []),
        ("/analyse?position=1", []),
        ("/compose/1", GAMES),
        ("/compose/kuan?problem=1", []),
        ("/books?count=0", ["Count"]),
        ("/books?count=100", []),
        (
            "/books?product=1",
            ["Product", "book", "worksheet", "cards", "mats", "epub", "interior", "cover"],
        ),
        ("/books?product=mats", ["Side", "mm"]),
        ("/books?product=mats&game=kuan", []),
        ("/books?size=1", ["Size", "letter"]),
        ("/books?author=ش", ["Author"]),
        (f"/books?title={'1' * 200}", ["Title"]),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_a_refusal_is_translated_but_for_the_names_that_an_address_takes(client, path, names):
    reply = client.get(path)
    assert reply.status_code in (400, 404)
    assert english_on(reply.text, names) == []


def test_the_frameworks_own_refusals_are_translated(client, monkeypatch):
    monkeypatch.setitem(client.application.view_functions, "guides.progress", lambda: 1 / 0)
    pages = [
        client.post("/"),
        client.get("/static/icon.svg", headers={"Range": "bytes=99999-"}),
        client.get("/progress"),
    ]
    assert [(page.status_code, english_on(page.text)) for page in pages] == [
        (405, []),
        (416, []),
        (500, []),
    ]


def test_the_api_is_english_unless_it_is_asked(client):
    attempt = f"/api/v1/puzzles/{SAMPLES[0].id}/attempt"
    body = b" " * (MAX_BODY_BYTES + 1)
    assert "larger than the limit" in client.post(attempt, data=body).json["message"]
    asked = client.post(f"{attempt}?lang={PSEUDO_LANGUAGE.tag}", data=body)
    assert (asked.status_code, english_in(asked.json["message"])) == (413, [])


def test_a_links_preview_is_translated(monkeypatch):
    cards = []
    monkeypatch.setattr(
        "typst.compile", lambda *_, sys_inputs, **__: cards.append(json.loads(sys_inputs["card"]))
    )
    look = drawing.Look(PSEUDO_LANGUAGE, "Trikuan", "#0d665e")
    drawing.draw_site_preview(tuple(GAMES), None, look, NO_DEADLINE)
    for puzzle in SAMPLES:
        drawing.draw_preview(puzzle, look, NO_DEADLINE)
    assert len(cards) == 1 + len(SAMPLES)
    for card in cards:
        assert english_on(" ".join([*card.pop("labels"), *card.values()])) == []


def test_a_site_that_is_short_of_puzzles_or_of_patience_says_so_in_its_language(
    start_site, bare_store
):
    client = start_site(language=PSEUDO_LANGUAGE, rate_limit=5)
    replies = [client.get("/"), client.get("/practice")]
    bare_store.add([stand_in("kuan")], Pool.DAILY)
    paths = ("/", "/daily/2031-01-06/trigon", "/practice/next", "/")
    replies += map(client.get, paths)
    assert [reply.status_code for reply in replies] == [503, 200, 200, 503, 404, 429]
    assert [text for reply in replies for text in english_on(reply.text)] == []


def test_downloads_are_in_the_pages_language(client, monkeypatch):
    languages = []

    def typeset(_job, order, **_):
        languages.append(order.plan.design.style.language)
        return b""

    services = client.application.extensions["trikuan"]
    monkeypatch.setattr(services, "remembered", typeset)
    monkeypatch.setattr(services.solvers, "run", typeset)
    for path in ("download?count=2", "preview.png?count=2", f"worksheet/{TODAY}/kuan.pdf"):
        client.get(f"/books/{path}")
    assert languages == [PSEUDO_LANGUAGE] * 3
