"""Each language's addresses, and how a visitor comes to theirs."""

import json
import re

import pytest

from puzzles.errors import InputError
from puzzles.language import ENGLISH, Language, catalogue, phrase, said
from puzzles.links import portable_link
from tests.samples import SAMPLES
from tests.untranslated import PSEUDO_LANGUAGE
from tests.webapp.sample_site import TODAY, build_site
from webapp.app import close_app
from webapp.settings import Settings

SITE = "https://example.org/club"
DAILY = f"/daily/{TODAY}/kuan"
GERMAN = {"Accept-Language": "de-DE,de;q=0.9,en;q=0.8"}
_LINK = re.compile(r' (?:href|src|action)="(/[^"]*)"(?! lang=)')


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    app = build_site(tmp_path_factory.mktemp("site"), public_url=SITE)
    yield app
    close_app(app)


@pytest.fixture
def client(app):
    return app.test_client()


def language_of(reply):
    (tag,) = re.findall(r'<html lang="([\w-]+)"', reply.text)
    assert reply.headers["Content-Language"] == tag
    return tag


@pytest.mark.parametrize(
    ("accepted", "prefix"),
    [
        ("de-AT", "/de"),
        ("DE_ch, en;q=0.5", "/de"),
        ("fr, en;q=0.2, ja-JP;q=0.8", "/ja"),
        ("en;q=0, *", "/de"),
        ("en-US, de", None),
        ("de;q=0.5, *", None),
        ("de;q=0", None),
        ("den, fr", None),
        (";;q=, ,de;q=x", None),
        ("", None),
    ],
)
def test_a_plain_address_leads_to_the_browsers_language(client, accepted, prefix):
    reply = client.get(f"/club{DAILY}?again=1", headers={"Accept-Language": accepted})
    assert reply.location == (prefix and f"/club{prefix}{DAILY}?again=1")
    assert {"Accept-Language", "Cookie"} <= set(reply.vary)
    assert reply.cache_control.no_store if prefix else language_of(reply) == "en-GB"
    assert "Set-Cookie" not in reply.headers


def test_programs_frames_and_named_languages_are_led_nowhere(client):
    for path in ("/feed.xml", "/robots.txt", "/healthz", f"/api/v1/daily/{TODAY}", "/embed/kuan"):
        assert client.get(f"/club{path}", headers=GERMAN).data == client.get(f"/club{path}").data
    for own in ({"Trikuan-Background": "1"}, {"Accept": "application/json"}):
        assert language_of(client.get("/club/", headers=GERMAN | own)) == "en-GB"
    for prefix, tag in (("ja", "ja"), ("en", "en-GB")):
        assert language_of(client.get(f"/club/{prefix}/about", headers=GERMAN)) == tag


@pytest.mark.parametrize("path", ["/static/no.js", "/release/old/static/a.js", "/de/branding/no"])
def test_a_missing_file_is_led_nowhere(client, path):
    assert client.get(f"/club{path}", headers=GERMAN).status_code == 404


def test_a_stripped_sub_path_that_names_a_language_does_not_loop(start_site):
    client = start_site(public_url="https://example.org/de")
    for stripped in ("/about", "/de/about"):
        assert client.get(stripped, headers=GERMAN).status_code == 200
    assert client.get("/about", headers={"Accept-Language": "ja"}).location == "/de/ja/about"


def test_a_choice_in_the_menu_needs_no_script_and_outlasts_the_browsers_wish(client):
    page = client.get("/club/de/archive?month=2031-03").text
    links = dict(re.findall(r'<a [^>]*href="([^"]+)" lang[^>]*>(\w+)<', page))
    assert list(links.values()) == ["English", "Deutsch", "日本語"]
    reply = client.get(next(iter(links)).replace("&amp;", "&"), headers=GERMAN)
    assert reply.location == "/club/en/archive?month=2031-03"
    assert language_of(client.get(f"/club{DAILY}", headers=GERMAN)) == "en-GB"
    assert language_of(client.get(f"/club/de{DAILY}")) == "de"
    client.set_cookie("trikuan_language", "junk", path="/club/")
    assert client.get("/club/", headers=GERMAN).location == "/club/de/"


def test_the_menu_keeps_a_printed_links_problem(client):
    puzzle = SAMPLES[0]
    address = portable_link("", puzzle)
    page = client.get(f"/club{address}&again=1").text
    assert f'href="/club/de{address}&amp;chosen=1" lang="de"' in page


@pytest.mark.parametrize("path", ["/", DAILY, "/learn/kuan", "/embed/kuan", "/nowhere"])
def test_links_stay_in_the_language_and_files_keep_one_address(client, path):
    reply = client.get(f"/club/ja{path}")
    assert language_of(reply) == "ja"
    assert {link.split("/")[2] for link in _LINK.findall(reply.text)} == {
        "ja",
        "release",
        "branding",
    }


def test_a_page_names_its_other_languages(client):
    page = client.get(f"/club/de{DAILY}").text
    assert dict(re.findall(r'hreflang="([\w-]+)" href="([^"]+)"', page)) == {
        "en-GB": SITE + DAILY,
        "de": f"{SITE}/de{DAILY}",
        "ja": f"{SITE}/ja{DAILY}",
        "x-default": SITE + DAILY,
    }
    assert re.findall(r'og:locale[:\w]*" content="(\w+)"', page) == ["de_DE", "en_GB", "ja_JP"]
    assert f'data-link="{SITE}/de{DAILY}"' in page
    assert f'og:image" content="{SITE}/de/puzzle/' in page


def test_redirects_and_files_for_programs_stay_in_the_language(client):
    for asked, given in (("", "/"), ("/archive/?a=b", "/archive?a=b"), ("/practice/next", "/puz")):
        assert f"/club/de{given}" in client.get(f"/club/de{asked}").location
    for path in ("/feed.xml", "/sitemap.xml"):
        links = re.findall(f"{SITE}(/[^/<]*)", client.get(f"/club/de{path}").text)
        assert set(links) == {"/de"}
    assert f"{SITE}/de/embed/kuan" in client.get("/club/de/embed").text
    rules = client.get("/club/robots.txt").text.splitlines()
    assert {"Disallow: /club/ja/books/", f"Sitemap: {SITE}/ja/sitemap.xml"} < set(rules)
    manifest = client.get("/club/de/manifest.webmanifest").json
    assert [manifest[key] for key in ("id", "scope", "start_url")] == ["/club/"] * 2 + ["/club/de/"]
    for shared in ("/static/icon.svg", f"/api/v1/daily/{TODAY}", "/service-worker.js"):
        assert client.get(f"/club/de{shared}").status_code == 404


def test_the_api_links_to_pages_in_the_language_that_was_asked_for(client):
    solution = f"/club/api/v1/puzzles/{SAMPLES[0].id}/solution"
    english, german = (client.get(solution + query).json for query in ("", "?lang=de-AT"))
    assert german["lesson"]["link"] == english["lesson"]["link"].replace("/club", "/club/de")
    assert german["explanation"][0]["text"] != english["explanation"][0]["text"]


def test_a_page_loads_only_its_own_scripts_messages(client):
    def messages(path):
        sources = re.findall(r'<script defer src="([^"]+)"', client.get(path).text)
        texts = (client.get(source).text.partition(",")[2][:-1] for source in sources)
        return {english: text for each in texts for english, text in json.loads(each).items()}

    about, daily = messages("/club/de/about"), messages(f"/club/de{DAILY}")
    assert about["Dark mode"] == said(phrase("Dark mode"), Language("de"))
    assert "Checking…" in daily.keys() - about.keys()
    assert messages(f"/club{DAILY}") == {}


@pytest.mark.parametrize(("prefix", "first"), [("", "03-31"), ("/de", "03-31"), ("/ja", "03-30")])
def test_the_week_begins_as_it_does_in_the_language(client, prefix, first):
    page = client.get(f"/club{prefix}/daily/{TODAY}").text
    assert re.search(r'class="date" [^>]*data-date="2031-([\d-]+)"', page)[1] == first


def test_an_operator_sets_the_default_and_limits_the_languages(start_site):
    client = start_site(language="de", languages="en, de")
    assert language_of(client.get("/about", headers={"Accept-Language": "ja"})) == "de"
    assert client.get("/about", headers={"Accept-Language": "en-US"}).location == "/en/about"
    assert client.get("/ja/about?a=b").location == "/about?a=b"
    assert client.get("/ja//example.com").location == "/example.com"
    assert "nothing" in client.get("/api/v1/nowhere?lang=ja").json["message"]

    alone = start_site(languages="ja").get("/about", headers=GERMAN)
    assert (language_of(alone), "hreflang" in alone.text) == ("ja", False)
    disguised = start_site(language=PSEUDO_LANGUAGE)
    assert language_of(disguised.get("/about", headers=GERMAN)) == PSEUDO_LANGUAGE.tag
    assert language_of(disguised.get("/en/about")) == ENGLISH.tag


@pytest.mark.parametrize(
    ("languages", "cause"),
    [
        ("de,xx", "TRIKUAN_LANGUAGES cannot be 'de,xx': there is no language 'xx': choose from en"),
        (",", "TRIKUAN_LANGUAGES cannot be ',': name at least one"),
        ("en ja", "TRIKUAN_LANGUAGE cannot be 'de'.* not among the languages: en-GB, ja"),
    ],
)
def test_unusable_languages_are_refused(monkeypatch, languages, cause):
    monkeypatch.setenv("TRIKUAN_LANGUAGE", "de")
    monkeypatch.setenv("TRIKUAN_LANGUAGES", languages)
    with pytest.raises(InputError, match=cause):
        Settings.from_environment()


def test_a_new_catalogue_is_a_language_and_a_faulty_one_spoils_no_other(
    start_site, tmp_path, monkeypatch, caplog
):
    (tmp_path / "pt_BR.po").write_text('msgid "Your privacy"\nmsgstr "Sua privacidade"\n')
    (tmp_path / "fi.po").write_text('msgid "Your privacy"\nmsgstr "{nimi}"\n')
    monkeypatch.setattr(catalogue, "FOLDER", tmp_path)
    client = start_site()
    page = client.get("/about", headers={"Accept-Language": "pt"}, follow_redirects=True)
    assert (page.request.path, language_of(page)) == ("/pt-br/about", "pt-BR")
    assert "Sua privacidade" in page.text
    assert ">Português (pt-BR)<" in page.text

    assert language_of(client.get("/about", headers={"Accept-Language": "fi"})) == "en-GB"
    refusal = client.get("/fi/about")
    assert refusal.status_code == 500
    for told in (refusal.text, caplog.text):
        assert "po, line 1: the English has no {nimi}" in told
