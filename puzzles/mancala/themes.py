"""The names of Mancala's themes, and what each means to a player.

A record lists its themes in this order, which puts the more distinctive first.
"""

from puzzles.games import Tag
from puzzles.language import phrase, phrase_in
from puzzles.record import Difficulty

# A theme is offered only at grades at which it is made in a few seconds.
_UP_TO_MEDIUM = (Difficulty.EASY, Difficulty.MEDIUM)
_UP_TO_HARD = (*_UP_TO_MEDIUM, Difficulty.HARD)
_ABOVE_EASY = (Difficulty.MEDIUM, Difficulty.HARD, Difficulty.EXPERT)

THEMES = {
    "grand-slam": Tag(
        phrase_in("Mancala theme", "Grand slam"),
        phrase("In Oware, a sowing would take every seed in a row, and so takes none."),
        _UP_TO_MEDIUM,
    ),
    "full-lap": Tag(
        phrase_in("Mancala theme", "Full lap"),
        phrase("One of your sowings goes all the way round the board."),
    ),
    "sacrifice": Tag(
        phrase_in("Mancala theme", "Sacrifice"),
        phrase("The first move lets your opponent capture more than another move would."),
        _UP_TO_MEDIUM,
    ),
    "hoarding": Tag(
        phrase_in("Mancala theme", "Hoarding"),
        phrase(
            "You never sow your fullest pit, and its seeds win the game when the rows are stored."
        ),
        _UP_TO_MEDIUM,
    ),
    "rescue": Tag(
        phrase_in("Mancala theme", "Rescue"),
        phrase("Your opponent threatens a capture, and the first move saves those seeds."),
    ),
    "patience": Tag(
        phrase_in("Mancala theme", "Patience"),
        phrase("In Kalah, you could begin by earning another sowing, but must not."),
        _ABOVE_EASY,
    ),
    "restraint": Tag(
        phrase_in("Mancala theme", "Restraint"),
        phrase("A capture is on offer, but the first move captures nothing."),
        _ABOVE_EASY,
    ),
    "round-trip": Tag(
        phrase_in("Mancala theme", "Round trip"),
        phrase("In Kalah, a sowing passes along your opponent's row and comes home to capture."),
        _UP_TO_HARD,
    ),
    "harvest": Tag(
        phrase_in("Mancala theme", "Harvest"),
        phrase("In Oware, one of your sowings captures three pits or more."),
        _UP_TO_MEDIUM,
    ),
    "starving": Tag(
        phrase_in("Mancala theme", "Starving"),
        phrase("Your opponent runs out of seeds, and those left in your row win the game."),
        _UP_TO_HARD,
    ),
    "ambush": Tag(
        phrase_in("Mancala theme", "Ambush"),
        phrase("One of your turns captures nothing, but sets up the capture that your next makes."),
    ),
    "early-stop": Tag(
        phrase_in("Mancala theme", "Early stop"),
        phrase("In a bank puzzle, you end the turn although you could earn another sowing."),
        _UP_TO_MEDIUM,
    ),
    "far-pit-first": Tag(
        phrase_in("Mancala theme", "Far pit first"),
        phrase("In a bank puzzle, you pass over an extra sowing for one further from your store."),
        _ABOVE_EASY,
    ),
    "making-room": Tag(
        phrase_in("Mancala theme", "Making room"),
        phrase("In a bank puzzle, you empty a pit and then capture in it."),
    ),
    "relay": Tag(
        phrase_in("Mancala theme", "Relay"),
        phrase("In avalanche, one sowing lifts three pits or more and ends in your store."),
    ),
    "chain": Tag(
        phrase_in("Mancala theme", "Chain"),
        phrase("One of your turns sows three pits or more."),
    ),
    "final-capture": Tag(
        phrase_in("Mancala theme", "Final capture"),
        phrase("Your last turn wins the game with a capture."),
    ),
}
