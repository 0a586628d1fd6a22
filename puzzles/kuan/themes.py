"""The names of Kuan's themes, and what each means to a player."""

THEMES = {
    "five": "The win comes from five stones of one colour in a line.",
    "refill": "The win comes from a pincer that the opponent cannot refill.",
    "stock": "The win comes from leaving the opponent with no stone to play.",
}
