"""The board that all the rules share. Its fourteen holes are numbered in sowing order:

             12  11  10   9   8   7          the opponent's pits 6 to 1
    store 13                         6 store
              0   1   2   3   4   5          the mover's pits 1 to 6

Players never see these numbers: to them, each side has pits 1 to 6.
"""

from enum import StrEnum

from puzzles.language import Phrase, phrase_in

ROW = 6
STORE, THEIR_STORE = 6, 13
OWN_PITS, THEIR_PITS = range(STORE), range(STORE + 1, THEIR_STORE)
HOLES = range(THEIR_STORE + 1)
#: In a position. The largest games that people play have 72.
MOST_SEEDS = 9999

#: How many seeds each hole holds.
Seeds = tuple[int, ...]

#: Each hole's name as a cell that a hint or a picture marks. Those with an o are the opponent's.
CELLS = tuple(side + name for side in ("", "o") for name in (*"123456", "s"))


class Variant(StrEnum):
    KALAH = "kalah"
    KALAH_EMPTY = "kalah-empty"
    AVALANCHE = "avalanche"
    OWARE = "oware"

    @property
    def is_kalah(self) -> bool:
        return self in (Variant.KALAH, Variant.KALAH_EMPTY)

    @property
    def label(self) -> Phrase:
        return _LABELS[self]


_LABELS = {
    Variant.KALAH: phrase_in("Mancala rules", "Kalah"),
    Variant.KALAH_EMPTY: phrase_in("Mancala rules", "Kalah, empty capture"),
    Variant.AVALANCHE: phrase_in("Mancala rules", "Avalanche"),
    Variant.OWARE: phrase_in("Mancala rules", "Oware"),
}


def facing(hole: int) -> int:
    return THEIR_STORE - 1 - hole


def turned(seeds: Seeds) -> Seeds:
    """From the other side of the table."""
    return seeds[STORE + 1 :] + seeds[: STORE + 1]


def own_row(seeds: Seeds) -> Seeds:
    return seeds[:STORE]


def their_row(seeds: Seeds) -> Seeds:
    return seeds[STORE + 1 : THEIR_STORE]


def swept(seeds: Seeds) -> Seeds:
    """After each player has stored their own row."""
    bare = (0,) * ROW
    return (*bare, sum(seeds[: STORE + 1]), *bare, sum(seeds[STORE + 1 :]))


def seeds_to_win(seeds: Seeds) -> int:
    """The fewest that are more than half."""
    return sum(seeds) // 2 + 1


def has_majority(seeds: Seeds, store: int) -> bool:
    return 2 * seeds[store] > sum(seeds)
