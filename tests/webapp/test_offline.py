"""A release's addresses, the manifest and the stock's list. The worker is tested in a browser."""

import io
import re

import pytest
from PIL import Image

from tests.webapp.sample_site import build_site
from webapp.app import close_app


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (folder / "site.toml").write_text('name = "Hull & <East> Riding"\naccent = "#7a1f5c"\n')
    app = build_site(folder, site_file=folder / "site.toml", public_url="https://example.org/club")
    yield app.test_client()
    close_app(app)


def test_a_releases_file_is_kept_for_good_and_no_other_release_gets_it(client):
    page = client.get("/club/daily/2031-04-02/kuan").text
    script = re.search(r'src="(/club/release/(\w+)/kuan/static/play.js)"', page)
    own = client.get(script[1])
    plain = client.get("/club/kuan/static/play.js", buffered=True)
    lines = list(zip(own.text.splitlines(), plain.text.splitlines(), strict=True))
    left_out = {whole.strip()[0] for sent, whole in lines if sent != whole}
    assert ("/" in left_out, left_out <= {"/", "*"}, own.mimetype) == (
        True,
        True,
        "text/javascript",
    )
    assert (own.cache_control.immutable, plain.cache_control.max_age) == (True, 600)
    for address in (script[1].replace(script[2], "0123456789"), script[1].replace("play", "none")):
        refusal = client.get(address)
        assert (refusal.status_code, refusal.cache_control.no_store) == (404, True)


@pytest.mark.parametrize("encoding", ["br", "identity"])
def test_the_worker_is_checked_each_time_and_sent_only_if_it_has_changed(client, encoding):
    headers = {"Accept-Encoding": encoding}
    first = client.get("/club/service-worker.js", headers=headers)
    headers["If-None-Match"] = first.headers["ETag"]
    assert first.cache_control.no_cache
    assert client.get("/club/service-worker.js", headers=headers).status_code == 304


def test_the_manifest_has_the_operators_name_and_colour(client):
    manifest = client.get("/club/manifest.webmanifest").json
    assert (manifest["name"], manifest["theme_color"]) == ("Hull & <East> Riding", "#7a1f5c")
    assert manifest["start_url"] == manifest["scope"] == manifest["id"] == "/club/"
    for icon in manifest["icons"]:
        picture = Image.open(io.BytesIO(client.get(icon["src"], buffered=True).data))
        assert icon["sizes"] == "{}x{}".format(*picture.size)


def test_the_stocks_pages_can_be_kept_and_tools_and_errors_cannot(client):
    stock = client.get("/club/offline/stock.json").json
    assert list(stock["dates"]) == ["2031-04-01", "2031-04-02", "2031-04-03"]
    pages = [stock["unavailable"], *stock["changing"], *stock["dates"]["2031-04-03"]]
    pages += [*stock["pages"], *stock["lessons"][:3], *stock["extras"][:2]]
    others = [f"/club/{path}" for path in ("analyse", "check", "books", "embed/kuan", "nothing")]
    assert [page for page in pages + others if 'id="keep"' in client.get(page).text] == pages


def test_filling_the_stock_leaves_the_rate_limit_for_pages_alone(start_site):
    client = start_site(rate_limit=2)
    for headers in ({"Trikuan-Background": "1"}, {}):
        statuses = [client.get("/about", headers=headers).status_code for _ in range(3)]
        assert statuses == [200, 200, 429]
