import pytest

from puzzles.trigon.board import format_cells
from puzzles.trigon.ladder import challenges
from tests.generator.books.proofs import Proofs
from tests.webapp.sample_site import build_site
from webapp.app import close_app

PUBLIC = "https://puzzles.example"


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    app = build_site(tmp_path_factory.mktemp("ladder"), public_url=PUBLIC)
    yield app.test_client()
    close_app(app)


@pytest.mark.parametrize("challenge", challenges(), ids=lambda each: each.id)
def test_a_challenges_page_holds_its_given_pieces_and_not_its_solution(client, challenge):
    page = client.get("/solitaire", query_string={"challenge": challenge.id}).text
    assert all(f'"{format_cells(cells)}"' in page for _, cells in challenge.problem.given)
    # The page has an example of each shape, which a piece of the solution may happen to lie on.
    assert sum(f'"{format_cells(cells)}"' in page for _, cells in challenge.solution) <= 2
    assert f"/check?challenge={challenge.id}" in page


@pytest.mark.parametrize("path", ["/solitaire", "/solitaire/cards.pdf", "/check"])
def test_an_unknown_challenge_is_not_found_and_the_real_ones_are_named(client, path):
    reply = client.get(path, query_string={"challenge": "<b>13"})
    assert reply.status_code == 404
    assert "ladder-12" in reply.text
    assert "<b>13" not in reply.text


def test_cards_download_on_either_paper_and_lead_back_to_the_site(client):
    one = Proofs(client.get("/solitaire/cards.pdf?challenge=ladder-3&size=letter").data)
    assert (one.count, one.sizes_in_inches) == (2, {(8.5, 11)})
    assert f"{PUBLIC}/solitaire?challenge=ladder-3" in one.texts[2]
    assert Proofs(client.get("/solitaire/cards.pdf").data).count == 6
    assert client.get("/solitaire/cards.pdf?size=b4").status_code == 400
