"""Puzzles that ask for the one turn that stores the most, in Kalah and avalanche."""
