"""Searches for Mancala: wins within so many turns, best single turns, and margins."""
