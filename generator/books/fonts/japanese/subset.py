"""Makes the fonts beside this file from Noto's collections. Nothing imports it.

python generator/books/fonts/japanese/subset.py /usr/share/fonts/opentype/noto
"""

import sys
from itertools import product
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

SOURCES = {
    ("Trikuan Mincho", "Regular"): "NotoSerifCJK-Regular.ttc",
    ("Trikuan Gothic", "Regular"): "NotoSansCJK-Regular.ttc",
    ("Trikuan Gothic", "Bold"): "NotoSansCJK-Bold.ttc",
}
#: Latin, punctuation, kana, the vertical comma and full stop, and full- and half-width forms.
RANGES = "20-17F,2010-203B,20AC,2212,3000-30FF,FE11-FE12,FF01-FF9F"


def characters() -> str:
    """Plane 1 of JIS X 0213, which has the jōyō and jinmeiyō kanji, and what Windows adds."""
    pairs = [bytes(pair) for pair in product(range(0x81, 0xFF), range(0x40, 0xFF))]
    codes = (pair.decode(name, "ignore") for pair in pairs for name in ("euc_jis_2004", "cp932"))
    return "".join(codes)


def make(source: Path, family: str, style: str) -> None:
    # The first font of each collection is the Japanese one.
    font = TTFont(source, fontNumber=0, recalcTimestamp=False, recalcBBoxes=False)
    options = subset.Options(
        layout_features=["ccmp", "kern", "vert"], name_IDs=[0, 1, 2, 4, 5, 6, 13, 14]
    )
    options.hinting, options.notdef_outline = False, True
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=characters(), unicodes=subset.parse_unicodes(RANGES))
    subsetter.subset(font)
    name = f"{family.replace(' ', '')}-{style}"
    names = {1: family, 2: style, 4: f"{family} {style}", 6: name}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    outlines = font["CFF "].cff
    outlines.fontNames = [name]
    outlines.topDictIndex[0].FamilyName, outlines.topDictIndex[0].FullName = family, names[4]
    font.save(Path(__file__).with_name(f"{name}.otf"))


if __name__ == "__main__":
    for (family, style), file in SOURCES.items():
        make(Path(sys.argv[1], file), family, style)
