"""Sub-paths, a real nginx, trailing slashes, ranges and the rules for crawlers."""

import re
import urllib.request
from contextlib import ExitStack, contextmanager
from urllib.parse import urljoin

import pytest
from protego import Protego

from puzzles.links import portable_link
from puzzles.store import Pool
from tests.databases import free_port, open_bare_store
from tests.reference import ROOT
from tests.samples import sample, stand_ins
from tests.serving import Server, eventually, listening, system_program, today
from webapp.app import close_app, create_app
from webapp.settings import Settings

(MANUALS_BLOCK,) = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs/server.md").read_text(), re.S)


@pytest.fixture
def site(bare_store):
    bare_store.add(stand_ins(), Pool.DAILY)
    with ExitStack() as apps:

        def start(**settings):
            app = create_app(Settings(**settings), bare_store, in_background=False)
            apps.callback(close_app, app)
            return app.test_client()

        yield start


def links(page):
    return {link for link in re.findall(r'(?:href|src|action)="([^"#]+)', page) if link[0] == "/"}


@contextmanager
def nginx(folder, port, block):
    temporary = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (folder / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid nginx.pid; events {{}}
        http {{
            access_log off; {"".join(f"{kind}_temp_path {kind};" for kind in temporary)}
            server {{ listen 127.0.0.1:{port}; {block} }}
        }}""")
    command = [system_program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with listening(command, port):
        yield


@pytest.mark.parametrize(
    ("prefix", "named_by", "stripped"),
    [
        ("", None, False),
        ("/my/puzzles", "header", False),
        ("/my/puzzles", "header", True),
        ("/my/puzzles", "setting", False),
        ("/my/puzzles", "setting", True),
    ],
)
def test_the_manuals_nginx_block(tmp_path, monkeypatch, prefix, named_by, stripped):
    port = free_port()
    base = f"http://127.0.0.1:{port}{prefix}"
    monkeypatch.setenv("TRIKUAN_PROXIES", "1")
    monkeypatch.setenv("TRIKUAN_RESTOCK", "false")
    block = MANUALS_BLOCK.replace("location / ", f"location {prefix}/ ")
    if named_by == "header":
        block = block.replace('Prefix ""', f'Prefix "{prefix}"')
    elif named_by == "setting":
        monkeypatch.setenv("TRIKUAN_PUBLIC_URL", base)
    with open_bare_store() as store:
        store.add(stand_ins(), Pool.DAILY)
    browser = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    browser.addheaders = [("X-Forwarded-Prefix", "/from-the-visitor")]

    def get(address):
        with browser.open(address) as reply:
            return reply.url, reply.read().decode(errors="replace")

    with Server(tmp_path / "log") as server:
        upstream = eventually(server.address) + ("/" if stripped else "")
        with nginx(tmp_path, port, block.replace("http://127.0.0.1:8000", upstream)):
            found = links(get(base)[1])
            assert f"{prefix}/daily/{today()}/kuan" in found
            for link in found:
                assert link.startswith(f"{prefix}/")
                get(urljoin(base, link))
            assert f'href="{base}/daily/{today()}/kuan"' in get(f"{base}/feed.xml")[1]
            assert get(f"{base}/practice/?game=kuan")[0] == f"{base}/practice?game=kuan"


@pytest.mark.parametrize("prefix", ["/books", "/puzzle", "/daily", "/kuan", "/static", "/énigmes"])
@pytest.mark.parametrize("stripped", [False, True])
def test_a_prefix_may_be_one_of_the_sites_own_words(site, prefix, stripped):
    client = site(public_url=f"https://puzzles.example{prefix}/")
    pages = [f"{prefix}{path}" for path in ("/", "/archive", "/books", "/daily/2031-01-06/kuan")]

    def get(path):
        reply = client.get(path.removeprefix(prefix) if stripped else path, buffered=True)
        assert reply.status_code == 200, path
        return reply

    files = {link for page in pages for link in links(get(page).text) if link.endswith(".js")}
    assert {get(file).mimetype for file in files} == {"text/javascript"}
    assert (
        f"https://puzzles.example{prefix}/daily/2031-01-06/kuan" in get(f"{prefix}/feed.xml").text
    )


@pytest.mark.parametrize(
    ("proxies", "prefix"), [(0, "/puzzles"), (1, "//puzzles.example"), (1, "/\\a"), (1, "/../a")]
)
def test_a_prefix_that_is_untrusted_or_no_plain_path_is_ignored(site, proxies, prefix):
    reply = site(proxies=proxies).get("/archive/", headers={"X-Forwarded-Prefix": prefix})
    assert reply.location == "/archive"


def test_a_forwarded_prefix_joins_a_public_url_that_has_none(site):
    client = site(proxies=1, public_url="https://puzzles.example")
    feed = client.get("/feed.xml", headers={"X-Forwarded-Prefix": "/play/"}).text
    assert "https://puzzles.example/play/daily/2031-01-06/kuan" in feed


@pytest.mark.parametrize(
    ("asked", "location"),
    [
        ("/archive/?month=2031-01&a=%2F%C3%A9", "/archive?month=2031-01&a=%2F%C3%A9"),
        ("/daily/2031-01-06/kuan//", "/daily/2031-01-06/kuan"),
        ("/puzzle/a%3Fb/", "/puzzle/a%3Fb"),
        ("/api/v1/trigon/check/", "/api/v1/trigon/check"),
        ("/nothing/", None),
        ("/%2Fpuzzles.example/", None),
    ],
)
def test_a_trailing_slash_leads_to_the_page_if_there_is_one(site, asked, location):
    reply = site().get(asked)
    assert (reply.status_code, reply.location) == (308 if location else 404, location)


@pytest.mark.parametrize("script", ["/static/js/puzzle.js", "/kuan/static/picker.js"])
def test_a_range_is_sent_as_it_is_and_a_whole_file_is_compressed(site, script):
    client, accepted = site(), {"Accept-Encoding": "gzip, deflate, br"}
    plain = client.get(script, buffered=True).data
    part = client.get(script, headers=accepted | {"Range": "bytes=10-999"}, buffered=True)
    assert (part.status_code, part.content_encoding, part.data) == (206, None, plain[10:1000])
    whole = client.get(script, headers=accepted, buffered=True)
    assert (whole.content_encoding, whole.accept_ranges) == ("br", None)
    again = client.get(script, headers=accepted | {"If-None-Match": whole.headers["ETag"]})
    assert again.status_code == 304


@pytest.mark.parametrize("base", ["https://puzzles.example", "https://puzzles.example/play"])
def test_crawlers_may_preview_a_books_link_but_not_run_the_solver_for_ever(site, base):
    rules = Protego.parse(site(public_url=base).get("/robots.txt").text)
    link = portable_link(base, sample("kuan"))
    allowed = [link, link.replace("?", "/preview.png?"), f"{base}/daily/2031-01-06/kuan"]
    closed = [
        f"{base}{path}" for path in ("/books?seed=1", "/books/download", "/puzzle/a?game=kuan")
    ]
    assert [each for each in allowed + closed if rules.can_fetch(each, "Twitterbot")] == allowed
