import re

from playwright.sync_api import expect

from tests.generator.books.proofs import Proofs


def test_a_visitor_previews_a_book_and_downloads_it(visitor):
    reader = visitor()
    page = reader.open("/books?game=trigon&count=2")
    page.get_by_label("Title").fill("Rainy days")
    page.get_by_label("A5").check()

    preview = page.locator("#book-preview")
    expect(preview).to_have_attribute("src", re.compile("size=a5&title=Rainy"))
    expect(preview).to_have_attribute("aria-busy", "false")
    reader.audit()
    with page.expect_download() as download:
        reader.button("Download").click()
    proofs = Proofs(download.value.path().read_bytes())
    assert (proofs.reader.metadata.title, proofs.sizes_in_inches) == (
        "Rainy days",
        {(5.827, 8.268)},
    )


def test_on_a_phone_a_preview_that_fails_says_why(visitor):
    reader = visitor(touch=True, color_scheme="dark")
    reader.tolerate("400")
    page = reader.open("/books?game=trigon&count=2")
    reader.audit()
    page.get_by_label("Number of puzzles").fill("99")
    page.get_by_label("Number of puzzles").blur()
    expect(page.get_by_role("alert")).to_contain_text("to offer, not 99")
    reader.audit()
