import pytest

from generator.books.paper import SIZES
from generator.books.writing.worksheet import make_worksheet
from tests.generator.books.proofs import Proofs, manuscript, squeezed
from tests.samples import sample

KUAN = [sample("kuan", win_in=2), sample("kuan", win_in=3)]
TRIGON = [sample("trigon", kind="fit"), sample("trigon", kind="finish")]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("puzzles", [KUAN, TRIGON[1:]])
def test_a_worksheet_is_one_sheet_and_a_page_of_answers(size, puzzles):
    proofs = Proofs(make_worksheet(manuscript(puzzles, size=size)))
    sheet, answers = proofs.texts.values()

    assert "Name" in sheet
    assert puzzles[0].task() in sheet
    assert "Key" not in sheet
    assert answers.startswith("Answers")
    for number in (1, 2):
        proofs.assert_legible(number)
        assert min(proofs.ink(number)) >= 0.25


def test_what_is_left_off_a_mixed_sheet_is_never_a_whole_game():
    sheet = Proofs(make_worksheet(manuscript(KUAN + TRIGON))).texts[1]
    assert "Win in" in sheet
    assert TRIGON[0].title() in sheet


def test_a_count_is_kept_even_if_it_takes_more_sheets():
    texts = Proofs(make_worksheet(manuscript(KUAN + TRIGON, size="a5", count=4))).texts.values()
    first_answers = next(index for index, text in enumerate(texts) if text.startswith("Answers"))
    sheets = " ".join(list(texts)[:first_answers])
    assert all(f"{number} {each.title()}" in sheets for number, each in enumerate(KUAN + TRIGON, 1))


@pytest.mark.parametrize("author", ["Class 5 <b>#club</b>", "Wide words " * 7])
def test_the_author_is_on_every_page(author):
    proofs = Proofs(make_worksheet(manuscript(KUAN, size="a5", author=author)))
    assert proofs.reader.metadata.author == author.strip()
    for number, text in proofs.texts.items():
        assert squeezed(author) in squeezed(text)
        proofs.assert_legible(number)
        assert min(proofs.ink(number)) >= 0.25
