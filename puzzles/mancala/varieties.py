"""The four sorts of Mancala puzzle: two questions, each under two sets of rules."""

from puzzles.games import Variety
from puzzles.language import phrase, phrase_in

KALAH, OWARE, BANK, AVALANCHE = "kalah", "oware", "bank", "avalanche"
#: Most players know only Kalah, so the other rules each keep to one gentle day.
_TUESDAY, _THURSDAY = 1, 3

VARIETIES = {
    KALAH: Variety(
        phrase_in("Mancala puzzle", "Kalah"),
        meaning=phrase("Force a win under the rules of the box game."),
    ),
    OWARE: Variety(
        phrase_in("Mancala puzzle", "Oware"),
        weekday=_THURSDAY,
        meaning=phrase("Force a win in the West African game, which takes twos and threes."),
    ),
    BANK: Variety(
        phrase_in("Mancala puzzle", "Kalah bank"),
        meaning=phrase("Find the one turn of Kalah that stores the most."),
    ),
    AVALANCHE: Variety(
        phrase_in("Mancala puzzle", "Avalanche"),
        weekday=_TUESDAY,
        meaning=phrase("Find the one turn that stores the most, when a full pit sows on."),
    ),
}
