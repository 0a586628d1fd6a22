"""No English is left on the shared pages once their scripts have run."""


def test_english_is_noticed_wherever_and_however_briefly_it_stood(pseudo_site, visitor):
    guest = visitor()
    page = guest.open("/progress")
    page.evaluate("document.querySelector('h1').append('a passing text')")
    page.evaluate("document.querySelector('h1').ariaLabel = 'a label'")
    page.evaluate("document.querySelector('h1').remove()")
    assert {"a passing text", "a label"} <= set(guest.english())
    assert "a label" not in guest.english(allowed=["label"])
    guest.button("Export").click()
    guest.expect_status("Exported as")
