"""Searching and refereeing any two-player game."""
