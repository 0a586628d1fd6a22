import copy
import json
import pickle
import re
from datetime import date

import pytest

from generator.notes import Note
from puzzles.errors import InputError
from puzzles.language import (
    ENGLISH,
    as_sentence,
    catalogue,
    dated,
    in_a_row,
    joined,
    language_named,
    listed,
    phrase,
    phrase_in,
    plural,
    said,
    spelled,
    template,
)

POLISH = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; "
"plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2;\n"

msgid "{player} takes {stones}."
msgstr "{stones}: bije {player}."

msgid "one stone"
msgid_plural "{count} stones"
msgstr[0] "jeden kamień"
msgstr[1] "{count} kamienie"
msgstr[2] "{count} kamieni"

msgid "a king"
msgstr "król | acc: króla | ins: królem"

msgid "{piece} on {cell}"
msgstr "{piece} na {cell} | acc: {piece}[acc] na {cell}"

msgid "With {piece}, take {others}."
msgstr "{piece}[ins][cap] bij {others}[acc]."

msgctxt "count"
msgid "two"
msgstr "dwa"

msgctxt "date pattern"
msgid "d MMMM y"
msgstr "d MMMM y 'r.'"

msgid "no such cell"
msgstr "nie ma takiego pola"

msgid "A cell is left."
msgid_plural "{count} cells are left."
msgstr[0] ""
msgstr[1] ""
msgstr[2] ""

#, fuzzy
msgid "Unchecked"
msgstr "Niesprawdzone"
"""


@pytest.fixture
def polish(tmp_path, monkeypatch):
    (tmp_path / "pl.po").write_text(POLISH, encoding="utf-8")
    monkeypatch.setattr(catalogue, "FOLDER", tmp_path)
    return language_named("PL")


def stones(count):
    return plural("one stone", "{count} stones", count)


def taking(count):
    return phrase("{player} takes {stones}.", player="Rc3", stones=stones(count))


@pytest.mark.parametrize(
    ("made", "english", "translated"),
    [
        (taking(1), "Rc3 takes one stone.", "jeden kamień: bije Rc3."),
        (taking(spelled(2)), "Rc3 takes two stones.", "dwa kamienie: bije Rc3."),
        (stones(spelled(12)), "12 stones", "12 kamieni"),
        (stones(12345), "12,345 stones", "12\xa0345 kamieni"),
        (listed(["a1", "b2", stones(22)]), "a1, b2 and 22 stones", "a1, b2 i 22 kamienie"),
        (listed(["a1", "b2", "c3"], "or"), "a1, b2 or c3", "a1, b2 lub c3"),
        (in_a_row("a1", stones(1), "b2"), "a1, one stone, b2", "a1, jeden kamień, b2"),
        (listed(["a1"]), "a1", "a1"),
        (joined(stones(1), None, stones(5)), "one stone 5 stones", "jeden kamień 5 kamieni"),
        (as_sentence(phrase("no such cell")), "No such cell.", "Nie ma takiego pola."),
        (as_sentence("is it?"), "Is it?", "Is it?"),
        (phrase("Unchecked"), "Unchecked", "Unchecked"),
        (
            dated(date(2026, 9, 5), phrase_in("date pattern", "d MMMM y")),
            "5 September 2026",
            "5 września 2026 r.",
        ),
    ],
)
def test_a_phrase_is_english_until_it_is_said_in_another_language(
    polish, made, english, translated
):
    for kept in (made, pickle.loads(pickle.dumps(made)), copy.deepcopy(made)):
        assert kept == said(kept, ENGLISH) == json.loads(json.dumps(kept)) == english
        assert said(kept, polish) == translated


def test_a_sentence_asks_for_a_nouns_form_through_lists_and_other_phrases(polish):
    king = phrase("a king")
    others = listed([phrase("{piece} on {cell}", piece=king, cell="a1"), stones(2), "b2 | acc: x"])
    sentence = phrase("With {piece}, take {others}.", piece=king, others=others)
    assert said(king, polish) == "król"
    assert said(sentence, polish) == "Królem bij króla na a1, 2 kamienie i b2 | acc: x."


def test_a_phrase_outlives_errors_models_and_nests(polish):
    error = pickle.loads(pickle.dumps(InputError(stones(5))))
    note = Note(topic="key", text=phrase("{player} takes {stones}.", player="x", stones=error))
    assert said([note.model_dump()], polish)[0]["text"] == "5 kamieni: bije x."
    assert Note.model_validate_json(note.model_dump_json()) == note


def test_users_text_is_never_read_as_a_message():
    assert template("{first} and {second}")(first="{second}", second="{x}") == "{second} and {x}"


def test_a_missing_argument_fails_at_once():
    with pytest.raises(KeyError, match="move"):
        phrase("Take back {move}.")


def test_an_unknown_language_is_refused_with_those_there_are(polish):
    assert language_named("en") == ENGLISH
    with pytest.raises(InputError, match=r"no language '\.\./pl': choose from en-GB, pl"):
        language_named("../pl")


def test_numbers_past_ten_are_spelled_on_request():
    counts = [spelled(11), spelled(11, up_to=40), spelled(37, up_to=40), spelled(41, up_to=40)]
    written = [phrase("{count}", count=count) for count in counts]
    assert written == ["11", "eleven", "thirty-seven", "41"]


def installed(folder, monkeypatch, name, text):
    (folder / f"{name}.po").write_text(text, encoding="utf-8")
    monkeypatch.setattr(catalogue, "FOLDER", folder)
    return language_named(name)


def test_an_untranslated_plural_follows_the_english_rule(tmp_path, monkeypatch):
    text = POLISH.replace("nplurals=3", "nplurals=1").replace("plural=n==1 ? 0 :", "plural=1 ? 0 :")
    japanese = installed(tmp_path, monkeypatch, "ja", re.sub(r"msgstr\[[12]\].*\n", "", text))
    assert (
        said(plural("A cell is left.", "{count} cells are left.", 5), japanese)
        == "5 cells are left."
    )


def test_a_file_named_as_gettext_names_it_gets_a_tag_that_browsers_take(tmp_path, monkeypatch):
    assert installed(tmp_path, monkeypatch, "pl_PL", POLISH).tag == "pl-PL"
    assert (language_named("pl").tag, language_named("en-US")) == ("pl-PL", ENGLISH)


@pytest.mark.parametrize(
    ("name", "slip", "cause"),
    [
        ("cs", ("bije {player}", "bije {gracz}"), "cs.po, line 8: the English has no {gracz}"),
        ("sk", ('msgstr "dwa"', 'msgtsr "dwa"'), "sk.po cannot be read"),
    ],
)
def test_a_faulty_catalogue_is_refused_when_it_is_chosen(tmp_path, monkeypatch, name, slip, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        installed(tmp_path, monkeypatch, name, POLISH.replace(*slip))
