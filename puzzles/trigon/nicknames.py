"""What to call colours and pieces when speaking to a player.

The six-triangle names are the customary ones. A piece of a colour has a message for each shape
and each place in a sentence, so that a translation can give it its own article, gender and case.
"""

from collections.abc import Callable

from puzzles.errors import InputError
from puzzles.language import Phrase, in_a_row, phrase, phrase_in
from puzzles.trigon.pieces import Colour, Piece
from puzzles.typed import hyphenated

#: Nouns, like a chess player's "White". Every `{colour}` in a sentence is one of these.
COLOUR_NAMES = {
    Colour.BLUE: phrase_in("colour as a noun", "blue"),
    Colour.YELLOW: phrase_in("colour as a noun", "yellow"),
    Colour.RED: phrase_in("colour as a noun", "red"),
    Colour.GREEN: phrase_in("colour as a noun", "green"),
}
#: The same, standing alone on a button or in a table.
COLOUR_LABELS = {
    Colour.BLUE: phrase_in("colour as a label", "Blue"),
    Colour.YELLOW: phrase_in("colour as a label", "Yellow"),
    Colour.RED: phrase_in("colour as a label", "Red"),
    Colour.GREEN: phrase_in("colour as a label", "Green"),
}
NICKNAMES = {
    "I6": phrase_in("shape", "long bar"),
    "L6": phrase_in("shape", "crook"),
    "V": phrase_in("shape", "chevron"),
    "S": phrase_in("shape", "snake"),
    "P6": phrase_in("shape", "sphinx"),
    "F": phrase_in("shape", "yacht"),
    "W": phrase_in("shape", "crown"),
    "A6": phrase_in("shape", "lobster"),
    "G": phrase_in("shape", "hook"),
    "Y": phrase_in("shape", "signpost"),
    "X": phrase_in("shape", "butterfly"),
    "O": phrase_in("shape", "hexagon"),
    "I5": phrase_in("shape", "long trapezium"),
    "L5": phrase_in("shape", "boot"),
    "C5": phrase_in("shape", "notched hexagon"),
    "P5": phrase_in("shape", "mountain"),
    "I4": phrase_in("shape", "short bar"),
    "C4": phrase_in("shape", "arch"),
    "A4": phrase_in("shape", "big triangle"),
    "I3": phrase_in("shape", "short trapezium"),
    "2": phrase_in("shape", "diamond"),
    "1": phrase_in("shape", "single triangle"),
}
_SHAPES_BY_NAME = {
    **{shape.lower(): shape for shape in NICKNAMES},
    **{hyphenated(name): shape for shape, name in NICKNAMES.items()},
    # As the checker's reports have it.
    "two-triangle-piece": "2",
}


def parse_shape_name(text: str) -> str:
    """A shape from Pentobi's name for it, or from the one that books and the site print."""
    name = hyphenated(text)
    if name not in _SHAPES_BY_NAME:
        choices = (
            phrase_in("a piece's code and name", "{code} ({name})", code=shape, name=name)
            for shape, name in NICKNAMES.items()
        )
        raise InputError(
            phrase(
                "there is no piece {text}: choose from {choices}",
                text=repr(text[:20]),
                choices=in_a_row(*choices),
            )
        )
    return _SHAPES_BY_NAME[name]


def nickname(piece: Piece) -> Phrase:
    """A label, such as "red hook"."""
    return _LABELS[piece]


def piece_as_subject(piece: Piece) -> Phrase:
    """Such as "the red hook", for a `{subject_piece}`. `as_sentence` supplies any capital."""
    return _SUBJECTS[piece]


def piece_as_object(piece: Piece) -> Phrase:
    """Such as "the red hook", for an `{object_piece}`."""
    return _OBJECTS[piece]


def _labels(adjective: Phrase) -> dict[str, Phrase]:
    return {
        "I6": phrase_in("piece as a label", "{adjective} long bar", adjective=adjective),
        "L6": phrase_in("piece as a label", "{adjective} crook", adjective=adjective),
        "V": phrase_in("piece as a label", "{adjective} chevron", adjective=adjective),
        "S": phrase_in("piece as a label", "{adjective} snake", adjective=adjective),
        "P6": phrase_in("piece as a label", "{adjective} sphinx", adjective=adjective),
        "F": phrase_in("piece as a label", "{adjective} yacht", adjective=adjective),
        "W": phrase_in("piece as a label", "{adjective} crown", adjective=adjective),
        "A6": phrase_in("piece as a label", "{adjective} lobster", adjective=adjective),
        "G": phrase_in("piece as a label", "{adjective} hook", adjective=adjective),
        "Y": phrase_in("piece as a label", "{adjective} signpost", adjective=adjective),
        "X": phrase_in("piece as a label", "{adjective} butterfly", adjective=adjective),
        "O": phrase_in("piece as a label", "{adjective} hexagon", adjective=adjective),
        "I5": phrase_in("piece as a label", "{adjective} long trapezium", adjective=adjective),
        "L5": phrase_in("piece as a label", "{adjective} boot", adjective=adjective),
        "C5": phrase_in("piece as a label", "{adjective} notched hexagon", adjective=adjective),
        "P5": phrase_in("piece as a label", "{adjective} mountain", adjective=adjective),
        "I4": phrase_in("piece as a label", "{adjective} short bar", adjective=adjective),
        "C4": phrase_in("piece as a label", "{adjective} arch", adjective=adjective),
        "A4": phrase_in("piece as a label", "{adjective} big triangle", adjective=adjective),
        "I3": phrase_in("piece as a label", "{adjective} short trapezium", adjective=adjective),
        "2": phrase_in("piece as a label", "{adjective} diamond", adjective=adjective),
        "1": phrase_in("piece as a label", "{adjective} single triangle", adjective=adjective),
    }


def _subjects(adjective: Phrase) -> dict[str, Phrase]:
    return {
        "I6": phrase_in("piece as a subject", "the {adjective} long bar", adjective=adjective),
        "L6": phrase_in("piece as a subject", "the {adjective} crook", adjective=adjective),
        "V": phrase_in("piece as a subject", "the {adjective} chevron", adjective=adjective),
        "S": phrase_in("piece as a subject", "the {adjective} snake", adjective=adjective),
        "P6": phrase_in("piece as a subject", "the {adjective} sphinx", adjective=adjective),
        "F": phrase_in("piece as a subject", "the {adjective} yacht", adjective=adjective),
        "W": phrase_in("piece as a subject", "the {adjective} crown", adjective=adjective),
        "A6": phrase_in("piece as a subject", "the {adjective} lobster", adjective=adjective),
        "G": phrase_in("piece as a subject", "the {adjective} hook", adjective=adjective),
        "Y": phrase_in("piece as a subject", "the {adjective} signpost", adjective=adjective),
        "X": phrase_in("piece as a subject", "the {adjective} butterfly", adjective=adjective),
        "O": phrase_in("piece as a subject", "the {adjective} hexagon", adjective=adjective),
        "I5": phrase_in(
            "piece as a subject", "the {adjective} long trapezium", adjective=adjective
        ),
        "L5": phrase_in("piece as a subject", "the {adjective} boot", adjective=adjective),
        "C5": phrase_in(
            "piece as a subject", "the {adjective} notched hexagon", adjective=adjective
        ),
        "P5": phrase_in("piece as a subject", "the {adjective} mountain", adjective=adjective),
        "I4": phrase_in("piece as a subject", "the {adjective} short bar", adjective=adjective),
        "C4": phrase_in("piece as a subject", "the {adjective} arch", adjective=adjective),
        "A4": phrase_in("piece as a subject", "the {adjective} big triangle", adjective=adjective),
        "I3": phrase_in(
            "piece as a subject", "the {adjective} short trapezium", adjective=adjective
        ),
        "2": phrase_in("piece as a subject", "the {adjective} diamond", adjective=adjective),
        "1": phrase_in(
            "piece as a subject", "the {adjective} single triangle", adjective=adjective
        ),
    }


def _objects(adjective: Phrase) -> dict[str, Phrase]:
    return {
        "I6": phrase_in("piece as an object", "the {adjective} long bar", adjective=adjective),
        "L6": phrase_in("piece as an object", "the {adjective} crook", adjective=adjective),
        "V": phrase_in("piece as an object", "the {adjective} chevron", adjective=adjective),
        "S": phrase_in("piece as an object", "the {adjective} snake", adjective=adjective),
        "P6": phrase_in("piece as an object", "the {adjective} sphinx", adjective=adjective),
        "F": phrase_in("piece as an object", "the {adjective} yacht", adjective=adjective),
        "W": phrase_in("piece as an object", "the {adjective} crown", adjective=adjective),
        "A6": phrase_in("piece as an object", "the {adjective} lobster", adjective=adjective),
        "G": phrase_in("piece as an object", "the {adjective} hook", adjective=adjective),
        "Y": phrase_in("piece as an object", "the {adjective} signpost", adjective=adjective),
        "X": phrase_in("piece as an object", "the {adjective} butterfly", adjective=adjective),
        "O": phrase_in("piece as an object", "the {adjective} hexagon", adjective=adjective),
        "I5": phrase_in(
            "piece as an object", "the {adjective} long trapezium", adjective=adjective
        ),
        "L5": phrase_in("piece as an object", "the {adjective} boot", adjective=adjective),
        "C5": phrase_in(
            "piece as an object", "the {adjective} notched hexagon", adjective=adjective
        ),
        "P5": phrase_in("piece as an object", "the {adjective} mountain", adjective=adjective),
        "I4": phrase_in("piece as an object", "the {adjective} short bar", adjective=adjective),
        "C4": phrase_in("piece as an object", "the {adjective} arch", adjective=adjective),
        "A4": phrase_in("piece as an object", "the {adjective} big triangle", adjective=adjective),
        "I3": phrase_in(
            "piece as an object", "the {adjective} short trapezium", adjective=adjective
        ),
        "2": phrase_in("piece as an object", "the {adjective} diamond", adjective=adjective),
        "1": phrase_in(
            "piece as an object", "the {adjective} single triangle", adjective=adjective
        ),
    }


def _in_every_colour(names: Callable[[Phrase], dict[str, Phrase]]) -> dict[Piece, Phrase]:
    """The shape's own message adds whatever ending its adjective needs."""
    adjectives = {
        Colour.BLUE: phrase_in("colour as an adjective", "blue"),
        Colour.YELLOW: phrase_in("colour as an adjective", "yellow"),
        Colour.RED: phrase_in("colour as an adjective", "red"),
        Colour.GREEN: phrase_in("colour as an adjective", "green"),
    }
    return {
        Piece(colour, shape): name
        for colour, adjective in adjectives.items()
        for shape, name in names(adjective).items()
    }


_LABELS, _SUBJECTS, _OBJECTS = map(_in_every_colour, (_labels, _subjects, _objects))
