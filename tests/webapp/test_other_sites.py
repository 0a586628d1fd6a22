"""What other sites may frame, read and list."""

from xml.etree import ElementTree

import pytest

from puzzles.store import Pool
from tests.samples import stand_ins

DATE = "2031-01-06"


@pytest.fixture
def client(bare_store, start_site):
    bare_store.add(stand_ins(), Pool.DAILY)
    return start_site(public_url="https://example.org/club")


def test_only_the_frames_can_be_framed(client):
    def is_framable(path):
        return "frame-ancestors" not in client.get(path).headers["Content-Security-Policy"]

    rules = client.application.url_map.iter_rules()
    plain = [rule.rule for rule in rules if not rule.arguments and "." not in rule.rule]
    others = [*plain, "/today/kuan", f"/daily/{DATE}/kuan", "/embed/kuan/x/y", "/nothing"]
    assert list(filter(is_framable, others)) == []
    assert all(map(is_framable, ["/embed/kuan", f"/embed/trigon/{DATE}", "/embed/chess"]))


def test_a_frame_gives_out_no_coming_puzzle(client):
    assert client.get("/embed/kuan/2031-01-08").status_code == 404
    assert "2031-01-08" not in client.get("/today/kuan").text


def test_a_game_that_is_not_daily_has_no_today(bare_store, start_site):
    reply = start_site(daily_games=["kuan"]).get("/today/trigon")
    assert (reply.status_code, "no daily Trigon puzzle" in reply.text) == (404, True)


def test_any_origin_may_read_the_api_but_not_keep_the_solvers_busy(client):
    def allowed(method, path):
        return client.open(path, method=method).headers.get("Access-Control-Allow-Origin")

    for path in (f"daily/{DATE}", "daily/2040-01-01", "openapi.json", "practice", "nothing"):
        assert allowed("GET", f"/api/v1/{path}") == "*"
    preflight = client.options("/api/v1/puzzles/x/attempt").headers
    assert preflight["Access-Control-Allow-Origin"] == "*"
    assert preflight["Access-Control-Allow-Headers"] == "Content-Type"
    for method in ("OPTIONS", "POST"):
        assert allowed(method, "/api/v1/kuan/analysis") is None
    assert allowed("GET", "/") is None


def test_the_sitemap_lists_live_pages_and_no_date_that_is_still_to_come_somewhere(client):
    root = ElementTree.fromstring(client.get("/sitemap.xml").data)
    links = [each.text for each in root.findall("{*}url/{*}loc")]
    paths = [link.removeprefix("https://example.org/club") for link in links]
    assert {"/", "/about", "/rules/kuan", "/learn/trigon", "/check"} <= set(paths)
    assert [path for path in paths if "daily" in path] == [
        f"/daily/{DATE}/{game}" for game in ("kuan", "mancala", "trigon")
    ]
    assert [path for path in paths if client.get(path).status_code != 200] == []
    assert "Sitemap: https://example.org/club/sitemap.xml" in client.get("/robots.txt").text
