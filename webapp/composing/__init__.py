"""The page on which a setter composes a puzzle of any game, and its API."""
