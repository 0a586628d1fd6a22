"""Real puzzles' hints, verdicts and explanations, in each language that ships."""

import re

import pytest

from generator.sheets import make_sheet
from puzzles.language import Phrase, language_named, said
from puzzles.registry import GAME_NAMES
from puzzles.trigon.nicknames import nickname, piece_as_object, piece_as_subject
from puzzles.trigon.pieces import ALL_PIECES, Colour, Piece
from solver.deadline import NO_DEADLINE
from tests.samples import SAMPLES, SMALL_SAMPLES, shipped
from tests.untranslated import english_in

GERMAN, JAPANESE = map(language_named, ("de", "ja"))
LEFT_OVER_MARK = re.compile(r"[{}]|\[[a-z]+\]| \| ")
CELL = re.compile(r"(?<![A-Za-z\d])[a-z]{1,2}\d{1,2}(?![A-Za-z\d])")


def phrases_in(data):
    if isinstance(data, dict | list | tuple):
        for value in data.values() if isinstance(data, dict) else data:
            yield from phrases_in(value)
    elif isinstance(data, Phrase):
        yield data


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_sheet_is_whole_and_names_the_same_cells_in_each_language(game):
    puzzles = [puzzle for puzzle in SAMPLES + SMALL_SAMPLES if puzzle.game == game][:3]
    if game == "mancala":
        puzzles = [shipped(game, variety) for variety in ("kalah", "oware", "bank", "avalanche")]
    sentences = set(phrases_in([make_sheet(puzzle, NO_DEADLINE) for puzzle in puzzles]))
    assert len(sentences) > 10
    for english in sentences:
        german, japanese = said(english, GERMAN), said(english, JAPANESE)
        assert german != english
        assert not english_in(re.sub(r"[^\x00-\x7f]", " ", japanese)), japanese
        for text in (german, japanese):
            assert not LEFT_OVER_MARK.search(text), text
            assert set(CELL.findall(text)) == set(CELL.findall(english)), (text, english)


@pytest.mark.parametrize(
    ("shape", "names"),
    [
        ("G", ["roter Haken", "der rote Haken", "den roten Haken"]),
        ("W", ["rote Krone", "die rote Krone", "die rote Krone"]),
        ("A4", ["großes rotes Dreieck", "das große rote Dreieck", "das große rote Dreieck"]),
    ],
)
def test_german_pieces_have_gender_and_case(shape, names):
    piece = Piece(Colour.RED, shape)
    assert said([nickname(piece), piece_as_subject(piece), piece_as_object(piece)], GERMAN) == names


@pytest.mark.parametrize("language", [GERMAN, JAPANESE], ids=lambda language: language.tag)
def test_no_two_pieces_have_one_name(language):
    assert len({said(nickname(piece), language) for piece in ALL_PIECES}) == len(ALL_PIECES)
