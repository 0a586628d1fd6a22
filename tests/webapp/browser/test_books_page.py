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


def test_a_failed_preview_leaves_the_form_alone_and_back_keeps_the_title(visitor):
    reader = visitor()
    reader.tolerate("400")
    page = reader.open("/books?game=trigon&count=2")
    page.evaluate("window.isTheSamePage = true")
    page.get_by_label("Number of puzzles").fill("99")
    title = page.get_by_label("Title")
    title.press_sequentially("Rainy")
    expect(page.get_by_role("alert")).to_contain_text("to offer, not 99")
    page.keyboard.type(" days")
    expect(title).to_have_value("Rainy days")
    assert page.evaluate("window.isTheSamePage")

    page.get_by_role("link", name="Archive").click()
    page.wait_for_url("**/archive")
    page.go_back()
    expect(title).to_have_value("Rainy days")
    reader.button("Download").click()
    expect(page.get_by_role("alert")).to_contain_text("to offer, not 99")


def test_only_colour_for_a_printer_brings_a_word_about_kdp(visitor):
    page = visitor(java_script_enabled=False).open("/books?game=trigon&count=2&colour=on")
    note = page.get_by_text("72 to 600 pages")
    expect(note).to_be_hidden()
    page.get_by_label("Pages for a printer").check()
    expect(note).to_be_visible()
