"""Tilings: choose an outline to suit the hand, cut it into pieces, and lift the hand from them."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from generator.trigon.cutting import Cutter
from generator.trigon.lifting import lifted
from generator.trigon.outlines import inland, random_outline
from generator.trigon.sketch import Sketch
from puzzles.record import Difficulty
from puzzles.trigon.pictures import PICTURES
from puzzles.trigon.record import FEWEST_IN_A_LARGE_TILING
from solver.trigon.deduction.areas import Area, area_of, cell_numbers

#: How many pieces may be asked for in hand, and how many there are when no number is asked for.
HAND_SIZES = range(4, 21)
SMALL_HANDS, LARGE_HANDS = range(5, 10), range(FEWEST_IN_A_LARGE_TILING, 17)
#: With more in hand, hardly any cell has just one cover.
MOST_IN_AN_EASY_HAND = 16
_FEWEST_ON_A_PICTURE = 10

_CELLS_A_PIECE = 5.2
#: Four pieces can be deduced with next to no clues. Each one more takes about so many given pieces.
_CLUES_A_PIECE = {
    Difficulty.EASY: 0.9,
    Difficulty.MEDIUM: 0.55,
    Difficulty.HARD: 0.45,
    Difficulty.EXPERT: 0.45,
}
#: What one try may spend.
_OUTLINES, _CUTTINGS_AN_OUTLINE, _LAYOUTS_AN_OUTLINE = 20, 30, 6
_CUTTINGS_A_PICTURE = 600
_LAYOUTS_A_PICTURE = {
    Difficulty.EASY: 40,
    Difficulty.MEDIUM: 10,
    Difficulty.HARD: 6,
    Difficulty.EXPERT: 4,
}


def sketches(difficulty: Difficulty, sizes: range, random: Random) -> Iterator[Sketch]:
    """Tilings with one of those numbers of pieces in hand."""
    if sizes[0] < _FEWEST_ON_A_PICTURE:
        return _on_plain_outlines(difficulty, random.choice(sizes), random)
    name = random.choice(pictures_for(sizes[0], difficulty))
    # A hand just short of the most is quick to find, and leaves little of the picture given.
    ample = _most_in_hand(name, difficulty) - 1
    in_hand = random.choice([size for size in sizes if size <= ample][-3:] or sizes[:1])
    return _on_a_picture(name, difficulty, in_hand, random)


def pictures_for(in_hand: int, difficulty: Difficulty) -> list[str]:
    """Those with room for the hand and its clues, or failing that the largest."""
    most = {name: _most_in_hand(name, difficulty) for name in PICTURES}
    return [name for name in most if most[name] >= min(in_hand, max(most.values()))]


def _most_in_hand(picture: str, difficulty: Difficulty) -> int:
    """A line through the largest hands that one try usually reaches."""
    cells = PICTURES[picture].size
    return int(4 + cells / 11 if difficulty is Difficulty.EASY else 5 + cells / 10)


def _clues(in_hand: int, difficulty: Difficulty) -> float:
    return (in_hand - 4) * _CLUES_A_PIECE[difficulty]


def _on_a_picture(
    name: str, difficulty: Difficulty, in_hand: int, random: Random
) -> Iterator[Sketch]:
    outline = area_of(PICTURES[name].cells)
    pieces = max(outline.bit_count() / _CELLS_A_PIECE, in_hand + _clues(in_hand, difficulty) + 1)
    layouts = Cutter(outline, round(pieces), random).layouts(_CUTTINGS_A_PICTURE)
    fitting = (layout for layout in layouts if len(layout) > in_hand + 1)
    for layout in islice(fitting, _LAYOUTS_A_PICTURE[difficulty]):
        yield from lifted(Sketch(outline, layout, (), outline), in_hand, difficulty, random)


def _on_plain_outlines(difficulty: Difficulty, in_hand: int, random: Random) -> Iterator[Sketch]:
    pieces = in_hand + round(_clues(in_hand, difficulty) + random.uniform(-0.3, 1.5))
    for _ in range(_OUTLINES):
        outline = _plain_outline(random, pieces, has_given=pieces > in_hand)
        layouts = Cutter(outline, pieces, random).layouts(_CUTTINGS_AN_OUTLINE)
        fitting = (layout for layout in layouts if len(layout) == pieces)
        for layout in islice(fitting, _LAYOUTS_AN_OUTLINE):
            yield from lifted(Sketch(outline, layout, (), outline), in_hand, difficulty, random)


def _plain_outline(random: Random, pieces: int, has_given: bool) -> Area:
    """A symmetric outline needs a given piece or a hole, or its solution would have a twin."""
    lopsided = random.random() < (0.25 if has_given else 0.5)
    outline = random_outline(random, round(pieces * _CELLS_A_PIECE), lopsided)
    if has_given or lopsided:
        return outline
    return outline ^ 1 << random.choice(cell_numbers(inland(outline)))
