"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
import shlex

import pytest

from tests.reference import ROOT

README = ROOT / "README.md"
PAGES = [README, *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```pycon" in page.read_text()], ids=lambda page: page.name
)
def test_python_examples(page):
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (result.failed, bool(result.attempted)) == (0, True)


def test_the_readmes_commands_print_what_it_shows(trikuan):
    sessions = "".join(re.findall(r"```console\n(.*?)```", README.read_text(), re.DOTALL))
    examples = re.findall(r"^\$ \./run (.*)\n((?:[^$\n].*\n)*)", sessions, re.MULTILINE)
    assert len(examples) == sessions.count("$ ") > 0
    for command, shown in examples:
        result = trikuan(*shlex.split(command))
        assert result.returncode == shown.startswith("Unsound"), result.stderr
        assert doctest.OutputChecker().check_output(shown, result.stdout, doctest.ELLIPSIS), (
            result.stdout
        )


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), anchor
    assert page == README or f"docs/{page.name}" in README.read_text()
