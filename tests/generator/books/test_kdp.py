import pytest

from generator.books.context import BuildContext
from generator.books.planning.spec import read_spec
from generator.books.publishing import publish_book
from puzzles.errors import InputError
from puzzles.store import Pool
from tests.generator.books.proofs import INCH, Proofs, plan
from tests.reference import DATA
from tests.samples import SAMPLES


def warnings(finished=None, **keys):
    return " ".join(plan(**{"print": True} | keys).printing.warnings(finished))


@pytest.mark.parametrize(
    ("size", "paper", "most"),
    [
        ("8.5x11", "white", 590),
        ("letter", "cream", 550),
        ("a4", "white", 780),
        ("a4", "cream", 730),
        ("6x9", "cream", 776),
        ("8x10", "cream", 776),
        ("a5", "cream", 776),
    ],
)
def test_the_page_limit_depends_on_size_and_paper(size, paper, most):
    assert not warnings(size=size, paper=paper, pages=most)
    assert f"at most {most} {paper} pages" in warnings(size=size, paper=paper, pages=most + 2)
    assert f"has {most + 2}" in warnings(most + 2, size=size, paper=paper)
    assert not warnings(size=size, paper=paper, pages=most + 2, print=False)


def test_a_count_that_cannot_fit_is_foreseen():
    assert "at most 590" in warnings(size="letter", count=600, per_page=1)
    assert not warnings(size="letter", count=600)


@pytest.mark.parametrize(
    ("ink", "pages", "inches_a_page", "warning"),
    [
        (None, 72, 0.002252, None),
        (None, 600, 0.002252, None),
        (None, 70, 0.002347, "order premium colour"),
        (None, 602, 0.002347, "order premium colour"),
        ("premium", 24, 0.002347, None),
        ("premium", 200, 0.002347, None),
        ("standard", 70, 0.002252, "takes 72 to 600 pages, and this book has 70: set colour_ink"),
    ],
)
def test_colour_has_its_own_lengths_and_spine(ink, pages, inches_a_page, warning):
    printing = plan(size="6x9", print=True, colour=True, colour_ink=ink).printing
    assert printing.spine_width(pages) == pytest.approx(pages * inches_a_page * INCH)
    assert [warning in each for each in printing.warnings(pages)] == [True] * bool(warning)


def test_a_warning_comes_before_any_work(bare_store, tmp_path):
    told, spec = [], read_spec(DATA / "cases" / "kdp-too-many-pages.toml")
    with pytest.raises(InputError, match="the store has 0"):
        publish_book(
            spec, bare_store, tmp_path / "b.pdf", workshop=BuildContext(None, tell=told.append)
        )
    assert "KDP binds at most 550 cream pages at 8.5 × 11 in, and this book has 600" in told[0]


@pytest.mark.parametrize(
    ("paper", "warning", "inches_a_page"),
    [("cream", "white paper only", 0.0025), ("white", "this book has 24: order premium", 0.002347)],
)
def test_the_book_is_made_all_the_same_with_one_warning(
    bare_store, tmp_path, caplog, paper, warning, inches_a_page
):
    bare_store.add(SAMPLES, Pool.OPEN)
    case = DATA / "cases" / "kdp-colour-on-cream.toml"
    spec, cover = read_spec(case, games="trigon", count=1, paper=paper), tmp_path / "cover.pdf"
    assert publish_book(spec, bare_store, tmp_path / "book.pdf", cover=cover).pages == 24
    assert [warning in message for message in caplog.messages] == [True]
    ((width, _),) = Proofs(cover.read_bytes()).sizes_in_inches
    assert width == round(12.25 + 24 * inches_a_page, 3)
