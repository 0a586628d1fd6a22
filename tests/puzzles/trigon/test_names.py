import pytest

from puzzles.language import as_sentence, listed, phrase, said
from puzzles.trigon.nicknames import nickname, piece_as_object, piece_as_subject
from puzzles.trigon.pieces import SHAPES, Colour, Piece
from puzzles.trigon.shape_codes import name_shape, with_nicknames
from tests.untranslated import PSEUDO_LANGUAGE, english_in

PIECES = [Piece(colour, shape) for colour in Colour for shape in SHAPES]


@pytest.mark.parametrize("name", [nickname, piece_as_subject, piece_as_object])
def test_every_piece_has_a_translated_name_of_its_own(name):
    names = {said(name(piece), PSEUDO_LANGUAGE) for piece in PIECES}
    assert len(names) == len(PIECES)
    assert english_in(" ".join(names)) == []


def test_a_piece_is_called_the_same_wherever_it_stands_in_an_english_sentence():
    for piece in PIECES:
        assert piece_as_subject(piece) == piece_as_object(piece) == f"the {nickname(piece)}"


def test_nicknames_replace_codes_at_any_depth_and_nothing_else():
    shapes = listed(map(name_shape, ["I4", "2", "1"]))
    message = as_sentence(phrase("{shapes} lie at {cells}", shapes=shapes, cells="I4"))
    assert message == "I4, two-triangle piece and single triangle lie at I4."
    assert with_nicknames({"faults": ({"move": 2, "message": message},)}) == {
        "faults": ({"move": 2, "message": "Short bar, diamond and single triangle lie at I4."},)
    }
