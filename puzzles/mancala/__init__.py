"""Mancala: the rules of Kalah, avalanche and Oware, their notation and their puzzles."""
