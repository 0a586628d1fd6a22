"""Composing, proving, explaining and printing the puzzles of any two-player game."""
