from xml.etree import ElementTree

from puzzles.kuan.drawing import draw_position, draw_stocks
from puzzles.kuan.notation import parse_position
from puzzles.svg import MONOCHROME

POSITION = parse_position(".b.../...../...../...../r.... 1r5b 8r4b")


def parts(svg, role):
    found = ElementTree.fromstring(svg).iter()
    return [part for part in found if role in part.get("class", "").split()]


def test_stones_stand_on_their_cells_and_carry_letters_in_black_and_white():
    stones = parts(draw_position(POSITION, MONOCHROME, stocks=False), "stone")
    assert [(each.get("data-cell"), each.get("transform"), each[1].text) for each in stones] == [
        ("a1", "translate(50 450)", "R"),
        ("b5", "translate(150 50)", "B"),
    ]


def test_each_stock_is_labelled_with_its_owner():
    for svg in (draw_position(POSITION, MONOCHROME), draw_stocks(POSITION, MONOCHROME)):
        words = " ".join(text for stock in parts(svg, "stock") for text in stock.itertext())
        assert words == "Opponent R × 8 B × 4 You R × 1 B × 5"
