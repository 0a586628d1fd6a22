import pytest

from puzzles.language import language_named, phrase, said
from puzzles.language.catalogue import PSEUDO, TEMPLATE, Key
from puzzles.language.extraction import catalogue_text, keys_in, source_messages

NESTED = [Key("Outer {a}"), Key("one", "{count} many"), Key("Inner", context="place")]


def test_the_template_holds_the_sources_messages():
    assert TEMPLATE.read_bytes() == catalogue_text(source_messages()), (
        "run python -m puzzles.language.extraction"
    )


def test_no_message_is_built_from_parts():
    for message in source_messages():
        for text in message.id if message.pluralizable else [message.id]:
            assert "${" not in text, message.locations
            assert not message.id or text == text.strip(), message.locations


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", 'phrase("Outer " "{a}", a=f(plural("one", "{count} many", 2, b=[{inner}])))'),
        ("a.js", 'phrase("Outer " + "{a}", { a: `${plural("one", "{count} many", 2, {inner})}` })'),
        ("a.html", '{{ phrase("Outer " "{a}", a=plural("one", "{count} many", 2, b={inner})) }}'),
    ],
)
def test_messages_are_found_in_each_others_arguments(tmp_path, name, source):
    maker = "phraseIn" if name == "a.js" else "phrase_in"
    (tmp_path / name).write_text(source.replace("{inner}", f'{maker}("place", "Inner")'))
    assert list(keys_in(tmp_path / name)) == NESTED


def test_a_message_that_is_worked_out_is_refused(tmp_path):
    (tmp_path / "a.py").write_text('phrase(f"Play {move}.")')
    with pytest.raises(SyntaxError, match="line 1: write the message out"):
        list(keys_in(tmp_path / "a.py"))


def test_the_pseudo_language_disguises_only_what_is_in_the_template():
    pseudo = language_named(PSEUDO)
    assert said(phrase("Win in {moves}", moves="N"), pseudo) == "Ŵíñ íñ N"
    assert said(phrase("Not in the source"), pseudo) == "Not in the source"
