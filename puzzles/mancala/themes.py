"""The names of Mancala's themes, and what each means to a player.

A record lists its themes in this order, which puts the more distinctive first.
"""

from puzzles.games import Tag
from puzzles.language import phrase, phrase_in

THEMES = {
    "full-lap": Tag(
        phrase_in("Mancala theme", "Full lap"),
        phrase("One of your sowings goes all the way round the board."),
    ),
    "chain": Tag(
        phrase_in("Mancala theme", "Chain"),
        phrase("One of your turns sows three pits or more."),
    ),
}
