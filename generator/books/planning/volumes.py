"""The colours that tell a series' volumes apart."""

#: Dark grounds, each far in hue from its neighbours: blue, wine, green, violet and so on.
_GROUNDS = (
    *("#14304f", "#6b1a2c", "#124a32", "#3f2a6e", "#7a3410", "#0b4f5c"),
    *("#5c1a55", "#2b2d33", "#1b3f96", "#46480f", "#8c1c18", "#4a3526"),
)
#: Their number shares no factor with the grounds', so a pair comes round only after 60 volumes.
_ACCENTS = ("#f2c230", "#ffc9a3", "#d4ec6e", "#8fe3e8", "#ffe9a8")


def volume_colours(volume: int) -> tuple[str, str]:
    """The ground and the accent."""
    return _GROUNDS[(volume - 1) % len(_GROUNDS)], _ACCENTS[(volume - 1) % len(_ACCENTS)]
