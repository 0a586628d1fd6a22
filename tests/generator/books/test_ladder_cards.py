import re

import pytest
from click.testing import CliRunner

from generator.books.drawings import MM
from generator.books.paper import SIZES, Style
from generator.books.writing.table import make_ladder_cards
from generator.trigon.ladder.cards import ladder_cards
from puzzles.trigon.ladder import challenges
from tests.generator.books.proofs import Proofs, squeezed
from tests.generator.books.test_table import cuts
from tests.untranslated import PSEUDO_LANGUAGE, english_in
from trikuan.commands.book import command

SITE = "https://puzzles.example.org/a-long-way/down"


def test_each_card_has_its_own_address_behind_it_and_nothing_is_near_a_cut():
    proofs = Proofs(make_ladder_cards(ladder_cards(()), Style(SIZES["a4"]), f"{SITE}/").pdf)
    width, rungs = SIZES["a4"].width, iter(challenges())
    for page in range(1, proofs.count, 2):
        across, up = cuts(proofs, page)
        for bottom, top in ((up[1], up[2]), (up[0], up[1])):
            for left, right in (across[:2], across[1:]):
                rung = next(rungs)
                front = squeezed(proofs.text_within(page, left, bottom, right, top))
                back = proofs.text_within(page + 1, width - right, bottom, width - left, top)
                assert front.startswith(squeezed(f"{rung.number}{rung.title}{rung.whereabouts}"))
                assert squeezed(back).endswith(f"{SITE}/solitaire?challenge={rung.id}")
        for side in (page, page + 1):
            across, up = cuts(proofs, side)
            for mark in proofs.marks(side)[12:]:
                assert not any(mark.left - 4 * MM < x < mark.right + 4 * MM for x in across)
                assert not any(mark.bottom - 4 * MM < y < mark.top + 4 * MM for y in up)
    assert next(rungs, None) is None


def test_a_code_leads_to_its_challenge():
    import cv2
    import numpy as np
    import pypdfium2

    pdf = make_ladder_cards(ladder_cards(["ladder-4"]), Style(SIZES["a4"]), SITE).pdf
    picture = np.asarray(pypdfium2.PdfDocument(pdf)[0].render(scale=6, grayscale=True).to_pil())
    head_of_the_card = picture[300:800, 1300:1800]
    link, *_ = cv2.QRCodeDetector().detectAndDecode(head_of_the_card)
    assert link == f"{SITE}/solitaire?challenge=ladder-4"


def test_the_cards_are_translated():
    style = Style(SIZES["a4"], language=PSEUDO_LANGUAGE)
    proofs = Proofs(make_ladder_cards(ladder_cards(["ladder-1", "ladder-4"]), style).pdf)
    text = re.sub(r"trikuan check PHOTO --puzzle ladder-\d", "", " ".join(proofs.texts.values()))
    assert not english_in(text)


def test_the_command_prints_the_cards_that_are_named(tmp_path):
    flags = "--challenge ladder-7 --challenge Ladder-2 --size letter --out"
    assert not CliRunner().invoke(command, [*flags.split(), str(tmp_path / "c.pdf")]).exception
    proofs = Proofs((tmp_path / "c.pdf").read_bytes())
    assert proofs.sizes_in_inches == {(8.5, 11)}
    assert re.findall(r"--puzzle (ladder-\d+)", proofs.texts[2]) == ["ladder-7", "ladder-2"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--ladder --count 3 --out c.pdf", "take only --size"),
        ("--challenge ladder-13 --out c.pdf", "choose ladder-1, ladder-2"),
        ("--ladder --out c.epub", "must end in .pdf"),
    ],
)
def test_the_command_refuses_what_it_cannot_print(flags, cause):
    result = CliRunner().invoke(command, flags.split())
    assert cause in f"{result.stderr}{result.exception}"
