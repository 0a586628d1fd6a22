from itertools import pairwise
from xml.etree import ElementTree

import pytest

from puzzles.svg import COLOUR, MONOCHROME, element, label
from tests.samples import SAMPLES


def test_text_and_attributes_stay_text():
    risky = '"><script>&'
    parsed = ElementTree.fromstring(element("g", label(risky, 0, 0, 10), data_cell=risky))
    assert parsed.attrib == {"data-cell": risky}
    assert parsed[0].text == risky


@pytest.mark.parametrize("scale", [0.1, 0.23, 0.6])
@pytest.mark.parametrize("palette", [COLOUR, MONOCHROME])
def test_no_line_or_type_is_too_fine_at_the_scale_printed(palette, scale):
    for puzzle in SAMPLES:
        parts = list(ElementTree.fromstring(puzzle.draw(palette.printed_at(scale))).iter())
        for name, least in {"stroke-width": 0.75, "font-size": 7}.items():
            assert min(float(part.get(name)) for part in parts if part.get(name)) * scale >= least


def test_greys_are_dark_enough_to_print_and_far_enough_apart_to_tell():
    tones = sorted(int(fill[1:3], 16) / 255 for fill in MONOCHROME.fills.values())
    assert tones[-1] <= 0.9
    assert all(lighter - darker > 0.15 for darker, lighter in pairwise(tones))
