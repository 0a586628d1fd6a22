"""The author's longer texts, with Markdown and without."""

import pytest

from generator.books.choosing.chapters import arrange
from generator.books.layout.manuscript import Manuscript
from generator.books.prose import Block, Span, plain_text, read_prose
from generator.books.writing.cover import make_cover
from generator.books.writing.interior import set_book
from puzzles.errors import InputError
from tests.generator.books.proofs import Proofs, plan, squeezed
from tests.samples import sample

FIT = sample("trigon", kind="fit")


def book(chapter=None, puzzles=1, **keys):
    planned = plan(chapters=[{"game": "trigon"} | (chapter or {})], techniques=False, **keys)
    return Manuscript(planned, arrange(planned.wanted, [[FIT] * puzzles]))


def words(text):
    return (Block((Span(text),)),)


def test_emphasis_lists_and_breaks_are_read():
    first, bullets, numbers = read_prose(
        "a *b* __c *d*__\\\ne\nf\n\n- g\n  * h\n\n7) i", markdown=True
    )
    assert [tuple(span) for span in first.spans if span.text.strip(" ")] == [
        ("a ", False, False),
        ("b", False, True),
        ("c ", True, False),
        ("d", True, True),
        ("\n", False, False),
        ("e", False, False),
        ("f", False, False),
    ]
    assert bullets == Block(entries=((*words("g"), Block(entries=(words("h"),))),))
    assert numbers == Block(entries=(words("i"),), start=7)


@pytest.mark.parametrize(
    "text",
    ["# a", "<b>a</b>", "[a](b)", "![a](b)", "`a`", "> a", "&amp;", "2 * 3 * 4", "a_b_c", "* * *"],
)
def test_all_other_markup_stays_as_typed(text):
    assert plain_text(read_prose(text, markdown=True)) == text


@pytest.mark.parametrize(
    "text", ["- " * 5 + "deep", "- " * 500 + "deep", "*a **b " * 30 + "c** d* " * 30]
)
def test_nesting_has_a_limit_and_loses_nothing_in_silence(text):
    with pytest.raises(InputError, match=r"introduction: .* nested deeper than the limit"):
        plan(markdown=True, introduction=text)
    assert plain_text(read_prose("- " * 4 + "deep", markdown=True)) == "deep"


def test_markdown_is_off_unless_the_book_or_the_table_asks():
    pages = [{"title": "A", "text": "*a*"}, {"title": "B", "text": "*b*", "markdown": False}]
    off = plan(introduction="*a*\n- b", back_pages=pages).author_text
    on = plan(markdown=True, back_pages=pages).author_text
    assert (off.introduction, off.back_pages[0].text) == (words("*a* - b"), words("*a*"))
    assert [plain_text(page.text) for page in on.back_pages] == ["a", "*b*"]


def test_an_indented_text_with_windows_line_ends_reads_as_a_clean_one():
    typed = plan(markdown=True, introduction="\r\n    One\r\n\r\n    - a\r\n\t  - b\r\n")
    assert typed.author_text == plan(markdown=True, introduction="One\n\n- a\n  - b").author_text


def test_markdown_is_set_in_the_introductions_the_back_pages_and_the_cover():
    text = "Plain *slanted* **heavy** #panic()\n\n3. third\n4. fourth"
    back = [{"title": "About the author", "text": text}]
    made = book(
        {"introduction": text},
        markdown=True,
        introduction=text,
        back_pages=back,
        back_cover=text,
        print=True,
    )
    proofs, cover = Proofs(set_book(made).pdf), Proofs(make_cover(made, 24))

    pages = [page for page, words in proofs.texts.items() if "#panic() 3. third 4. fourth" in words]
    assert (len(pages), pages[-1]) == (3, proofs.count)
    assert f"About the author {proofs.count}" in proofs.texts[3].replace(" .", "")
    for page in pages:
        assert proofs.fonts_of(page, "slanted") == {"LibertinusSerif-Italic"}
        assert proofs.fonts_of(page, "heavy") == {"LibertinusSerif-Bold"}
    assert cover.fonts_of(1, "slanted") == {"Inter-Italic"}


@pytest.mark.parametrize("sentences", [1, 40, 75, 88, 200])
def test_a_chapters_introduction_of_any_length_comes_before_its_puzzles(sentences):
    text = "Count the gaps, and then count again. " * sentences + "Finis."
    proofs = Proofs(set_book(book({"introduction": text}, puzzles=3, size="a5")).pdf)
    first = proofs.page_with(f"1 {FIT.title()}")

    assert first - proofs.page_with("Finis.") in (0, 1)
    assert sentences > 1 or first == proofs.page_with("Finis.")
    assert squeezed("".join(proofs.texts.values())).count("Countthegaps") >= sentences - 2
    assert f"Puzzle p. {first} " in proofs.texts[proofs.count]
    for page in range(first - 1, first + 1):
        proofs.assert_legible(page)
