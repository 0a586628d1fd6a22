from io import StringIO

import pytest
from babel.messages.pofile import read_po

from puzzles.language.catalogue import FOLDER, TEMPLATE
from puzzles.language.extraction import updated
from puzzles.language.proofreading import faults

SOURCE = """
#: a.py
msgid "Take <b>{stones}</b> with {move}."
msgstr ""

#: a.js
msgid "one stone"
msgid_plural "{count} stones"
msgstr[0] ""
msgstr[1] ""
"""
GERMAN = """
#: a.py
msgid "Take <b>{stones}</b> with {move}."
msgstr "Erobere mit {move} <b>{stones}[acc]</b>."

#: a.js
msgid "one stone"
msgid_plural "{count} stones"
msgstr[0] "ein Stein | acc: einen Stein"
msgstr[1] "{count} Steine | dat: {count} Steinen"
"""


def read(text):
    return read_po(StringIO(text), locale="de", abort_invalid=True)


@pytest.fixture(scope="module")
def template():
    with TEMPLATE.open("rb") as file:
        return read_po(file)


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.po")), ids=lambda path: path.name)
def test_a_translation_is_whole_and_current(path, template):
    with path.open("rb") as file:
        translation = read_po(file, abort_invalid=True)
    assert str(translation.locale) == path.stem
    assert list(faults(translation, template)) == []


@pytest.mark.parametrize(
    ("slip", "fault"),
    [
        (("", ""), None),
        (('"ein Stein | acc: einen Stein"', '""'), "missing: one stone"),
        (("#: a.py\n", "#: a.py\n#, fuzzy\n"), "stale, as its English has changed: Take"),
        (('plural "{count} stones', 'plural "{count} rocks'), "stale, as its English has changed"),
        (("#: a.js", "#: b.py"), "stale, as other files use it now: one stone"),
        (('msgid "Take', 'msgid "Win'), "stale, as the source no longer has it: Win"),
        (("mit {move} ", ""), "lacks {move}: Take"),
        (("{count} Steinen", "Steinen"), "lacks {count}: one stone"),
        (("mit {move}", "mit {move} {zug}"), "has a {zug} that the English has not"),
        (("[acc]", "[akk]"), "asks for the form [akk], which no message has"),
        (("[acc]", " [acc]"), "has a stray [acc]"),
        (("Steine | dat:", "Steine |dat:"), "has a stray |dat:"),
        (("[acc]</b>", "[acc]"), "has other markup than the English"),
    ],
)
def test_each_kind_of_slip_is_found(slip, fault):
    found = list(faults(read(GERMAN.replace(*slip)), read(SOURCE)))
    assert any(line.startswith(fault) for line in found) if fault else found == []


def test_a_reworded_message_keeps_its_translation_as_a_doubtful_one(tmp_path):
    (tmp_path / "de.po").write_text(GERMAN, encoding="utf-8")
    source = read(SOURCE.replace("Take", "Now take"))
    translation = updated(tmp_path / "de.po", source)
    assert translation["Now take <b>{stones}</b> with {move}."].string.startswith("Erobere")
    assert list(faults(translation, source)) == [
        "stale, as its English has changed: Now take <b>{stones}</b> with {move}."
    ]
