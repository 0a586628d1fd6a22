"""The exact margin of a Kalah position: its search, endgame database and opening book."""
