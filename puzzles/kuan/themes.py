"""The names of Kuan's themes, and what each means to a player.

A record lists its themes in this order, which puts the more distinctive first.
"""

THEMES = {
    "last-stone": "You win with the very last stone in your stock.",
    "stock": "The win comes from leaving your opponent with no stone to play.",
    "parry": "Your opponent threatens to win at once, so the first move must defend too.",
    "long-pincer": "One of your pincers takes three stones in a line.",
    "zugzwang": "After the first move your opponent would win by passing, but has to move.",
    "wedge": "The first move goes safely between two stones of the other colour.",
    "quiet-key": "The first move takes nothing, and does not threaten to win at once.",
    "recapture": "Your opponent makes a pincer, and you pincer the refill straight back.",
    "sacrifice": "The first move offers the stone that you place to a pincer.",
    "starvation": "Your opponent runs out of one colour, and you win with that colour.",
    "forced-five": "Your opponent's own refill completes five in a line for you.",
    "restraint": "A pincer is on offer, but the first move takes nothing.",
    "multi-pincer": "One of your moves pincers in two or more directions at once.",
    "double-threat": "One of your moves threatens to win on two different cells.",
    "five": "The win comes from five stones of one colour in a line.",
    "refill": "The win comes from a pincer that your opponent cannot refill.",
}
