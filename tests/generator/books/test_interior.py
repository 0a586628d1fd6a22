import re

import pytest
import segno

from generator.books.context import BuildContext
from generator.books.games import Cut
from generator.books.layout.qr_codes import qr_code
from generator.books.paper import inside_margin
from generator.books.writing import answers, compositor, interior
from generator.books.writing.interior import set_book
from puzzles.errors import InputError
from puzzles.links import parse_token, portable_link
from tests.generator.books.proofs import INCH, Proofs, compositor_pdf, manuscript, squeezed
from tests.samples import SAMPLES, STAR, WHALE, sample

SITE = "https://puzzles.example.org"
TWO = [sample("kuan", win_in=2), sample("trigon", kind="tiling")]


def puzzle_pages(proofs, book):
    """For each puzzle's number: its page, and the pages that it names for hint and solution."""
    found = {}
    for page, text in proofs.texts.items():
        for references in re.findall(r"Hint p\. (\d+) · Solution p\. (\d+)", text):
            number = len(found) + 1
            assert f"{number} {book.puzzles[number - 1].title()}" in text
            found[number] = page, *map(int, references)
    return found


def assert_references_are_right(proofs, book):
    found = puzzle_pages(proofs, book)
    assert len(found) == len(book.puzzles)
    for entry in book.all_entries:
        page, hint_page, solution_page = found[entry.number]
        first, second = entry.hints
        back = f"p.{page}"
        row = re.escape(squeezed(f"{entry.number}{first}{back}")) + r"·?Nextp\.(\d+)"
        # The next row's number follows the page's.
        digits = re.search(row, squeezed(proofs.texts[hint_page]))[1]
        next_page = next(int(digits[:end]) for end in (1, 2, 3) if int(digits[:end]) > hint_page)
        assert squeezed(f"{entry.number}{second}{back}") in squeezed(proofs.texts[next_page])
        assert "First hints" not in proofs.texts[next_page]
        heading = f"{entry.number} {entry.solution.heading} Puzzle p. {page}"
        assert squeezed(heading) in squeezed(proofs.texts[solution_page])
        assert solution_page // 2 > page // 2, "a solution faces its puzzle"
    contents = proofs.texts[3].replace(" .", "")
    for title in (
        "How to play Kuan",
        "Trigon techniques",
        "Some trigon",
        "Second hints",
        "Solutions",
    ):
        page = int(re.search(rf"{title}(?: \d+–\d+)?[ .]+(\d+)", contents)[1])
        assert title in proofs.texts[page]
        assert page == 4 or title not in proofs.texts[page - 1]


@pytest.mark.parametrize(
    ("size", "inches", "keys"),
    [
        ("a4", (8.268, 11.693), {"per_page": 6}),
        ("a5", (5.827, 8.268), {"large_print": True, "extras": ["pieces", "board"]}),
        ("letter", (8.5, 11), {"colour": True, "site": SITE}),
        ("6x9", (6, 9), {"title": "W" * 120, "author": "An author " * 8}),
        ("8x10", (8, 10), {"introduction": "x" * 300 + "\n\nMore."}),
        ("8.5x11", (8.5, 11), {"large_print": True}),
    ],
)
def test_the_print_edition_meets_a_printers_requirements(size, inches, keys):
    book = manuscript(size=size, print=True, **keys)
    made = set_book(book)
    proofs = Proofs(made.pdf)

    assert proofs.sizes_in_inches == {inches}
    assert proofs.count == made.pages >= 24
    assert proofs.count % 2 == 0
    proofs.assert_fit_for_a_printer()
    assert_references_are_right(proofs, book)
    for number in range(1, proofs.count + 1):
        proofs.assert_legible(number)
        if number > 2 and not keys.get("extras"):
            assert proofs.emptiest_band(number) < 0.4, number
        left, top, right, bottom = proofs.ink(number)
        inside, outside = (left, right) if number % 2 else (right, left)
        assert inside >= 0.7, number
        assert min(top, outside, bottom) >= 0.25, number


def test_a_book_set_in_many_parts_looks_the_same(monkeypatch):
    book = manuscript(
        [sample("trigon", kind="tiling")] * 14, size="a5", print=True, techniques=False
    )
    whole = Proofs(set_book(book).pdf)
    monkeypatch.setattr(compositor, "SHEETS_IN_A_PART", 3)
    monkeypatch.setitem(answers.ENTRIES_IN_A_PART, "solution", 6)
    parted = Proofs(set_book(book).pdf)

    parted.assert_fit_for_a_printer()
    assert len(parted.dictionaries) > len(whole.dictionaries)
    assert parted.texts == whole.texts
    for number in range(1, whole.count + 1):
        assert parted.ink(number)[::2] == whole.ink(number)[::2], number


def test_the_tags_of_all_parts_make_one_tree_in_which_pages_and_links_find_their_own():
    reader = Proofs(set_book(manuscript(TWO)).pdf).reader
    root = reader.trailer["/Root"]["/StructTreeRoot"]
    numbered = root["/ParentTree"]["/Nums"]
    tags = {
        int(key): value.get_object()
        for key, value in zip(numbered[::2], numbered[1::2], strict=True)
    }
    assert len(tags) == len(numbered) / 2 == root["/ParentTreeNextKey"]
    for page in reader.pages:
        links = [link.get_object() for link in page.get("/Annots", ())]
        own = [tag.get_object() for tag in tags[page["/StructParents"]]]
        for tag in (*own, *(tags[link["/StructParent"]] for link in links)):
            assert (
                "/Pg" not in tag
                or len(tag["/K"]) > 1
                or tag.raw_get("/Pg") == page.indirect_reference
            )
            while tag["/S"] != "/Document":
                tag = tag["/P"]
            assert tag.indirect_reference == root["/K"][0]


def test_the_screen_edition_has_bookmarks_and_links_that_lead_where_they_say():
    book = manuscript(site=SITE)
    proofs = Proofs(set_book(book).pdf)
    reader = proofs.reader

    bookmarks = [item.title for item in reader.outline if not isinstance(item, list)]
    assert bookmarks[-5:] == [
        "Some kuan",
        "Some trigon",
        "First hints",
        "Second hints",
        "Solutions",
    ]
    for item in (item for item in reader.outline if not isinstance(item, list)):
        assert item.title in proofs.texts[reader.get_destination_page_number(item) + 1]
    for number, (page, *references) in puzzle_pages(proofs, book).items():
        links = [link.get_object() for link in reader.pages[page - 1]["/Annots"]]
        targets = (link["/Dest"][0].get_object() for link in links if "/Dest" in link)
        assert {reader.get_page_number(target) + 1 for target in targets} >= set(references)
        address = portable_link(SITE, book.puzzles[number - 1])
        assert address in [link["/A"]["/URI"] for link in links if "/A" in link]
        assert parse_token(address.partition("=")[2]).computed_id() == book.puzzles[number - 1].id


def test_a_qr_code_has_the_modules_of_its_link():
    link = portable_link(SITE, sample("trigon", kind="finish"))
    runs = re.findall(r"M(\d+) (\d+)h(\d+)", qr_code(link)[0])
    drawn = {(int(x) + step, int(y)) for x, y, length in runs for step in range(int(length))}
    matrix = segno.make_qr(link, error="l", mask=2).matrix
    assert drawn == {(x, y) for y, row in enumerate(matrix) for x, dark in enumerate(row) if dark}


def test_users_text_prints_as_typed_and_black_and_white_has_no_colour():
    title = '#import "x" $5 *sale* <b> a->b -- Ελληνικά Задачи Żółć'
    book = manuscript(TWO, title=title, author="@me \\ // `x`", introduction="= Don't _ #panic()")
    proofs = Proofs(set_book(book).pdf)

    assert title in proofs.texts[1]
    assert "@me \\ // `x`" in proofs.texts[1]
    assert "= Don't _ #panic()" in proofs.texts[3]
    assert proofs.reader.metadata.title == title
    for number in range(1, proofs.count + 1):
        assert proofs.picture(number, 18).convert("HSV").getchannel("S").getextrema() == (0, 0)


def test_only_the_kinds_used_get_a_worked_example_and_the_same_book_is_the_same_file():
    pdf = set_book(manuscript(TWO)).pdf
    text = " ".join(Proofs(pdf).texts.values())
    assert re.findall(r"Worked example: (\w+)", text) == ["win", "tiling"]
    assert set_book(manuscript(TWO)).pdf == pdf


def test_a_page_total_is_met_by_giving_puzzles_more_room_before_adding_notes():
    natural = set_book(manuscript()).pages
    book = manuscript(pages=natural + 2)
    made = set_book(book)
    proofs = Proofs(made.pdf)
    assert (proofs.count, made.padding) == (natural + 2, 0)
    assert_references_are_right(proofs, book)


def test_a_page_total_costs_the_techniques_first_and_the_second_hints_only_if_it_must():
    puzzles, keys, told = [sample("kuan", win_in=3)] * 6, {"size": "a5", "per_page": 2}, []
    whole = set_book(manuscript(puzzles, **keys)).pages
    plain = set_book(manuscript(puzzles, techniques=False, **keys)).pages
    second = squeezed(manuscript(puzzles).all_entries[0].hints[1])

    for pages, has_second in ((whole - 1, True), (plain - 5, False)):
        proofs = Proofs(
            set_book(manuscript(puzzles, pages=pages, **keys), BuildContext(tell=told.append)).pdf
        )
        text = squeezed("".join(proofs.texts.values()))
        assert (proofs.count, "techniques" in text, second in text) == (pages, False, has_second)
        assert "the techniques were left out" in told[-1]
        assert ("second hints were left out" in told[-1]) != has_second


def test_a_book_too_thick_to_bind_is_cut_before_it_is_refused(monkeypatch):
    told, book = [], manuscript(size="a5", print=True)
    limit = set_book(book).pages - 2
    monkeypatch.setattr(interior, "MOST_PAGES", limit)
    monkeypatch.setattr(interior, "_SURELY_BOUND", 0)
    assert set_book(book, BuildContext(tell=told.append)).pages <= limit
    assert told == [f"Warning: to fit {limit} pages, the techniques were left out."]


def test_the_worked_examples_go_last_and_a_solution_keeps_its_key_and_its_win():
    whole = manuscript([sample("kuan", win_in=3)])
    books = [whole.shortened(cut) for cut in Cut]
    solutions = [book.all_entries[0].solution.paragraphs for book in books]
    assert [len(each) for each in solutions] == [5, 5, 5, 5, 5, 4, 4, 3, 2, 2]
    assert [paragraph.lead for paragraph in solutions[-1]] == ["The key.", "Main line."]
    headings = [" ".join(each.heading for each in book.lessons[0].passages) for book in books]
    assert ["Worked example" in each for each in headings] == [True] * 9 + [False]


def test_a_large_tiling_has_a_page_to_itself():
    small = sample("trigon", kind="tiling")
    proofs = Proofs(set_book(manuscript([small, STAR, WHALE, small, small], techniques=False)).pdf)
    counts = [text.count("Solution p.") for text in proofs.texts.values()]
    assert list(filter(None, counts)) == [1, 1, 1, 2]


@pytest.mark.parametrize(("pages", "cause"), [(4, "need at least"), (90, "fill at most")])
def test_a_page_total_that_cannot_be_met_is_refused(pages, cause):
    with pytest.raises(InputError, match=f"pages: these puzzles {cause}"):
        set_book(manuscript(TWO[1:], pages=pages))


@pytest.mark.parametrize(
    ("pages", "inches"), [(24, 0.375), (151, 0.5), (301, 0.625), (700, 0.75), (701, 0.875)]
)
def test_the_inside_margin_is_never_less_than_the_page_count_needs(pages, inches):
    assert inside_margin(pages) >= inches * INCH


def test_a_thick_book_is_set_again_with_a_wider_inside_margin():
    book = manuscript(SAMPLES[-2:], size="a5", print=True)
    proofs = Proofs(compositor_pdf(book, 702))
    assert proofs.count == 702
    assert min(proofs.ink(7)[0], proofs.ink(8)[2]) >= 0.85
    assert min(proofs.ink(7)[2], proofs.ink(8)[0]) >= 0.25
