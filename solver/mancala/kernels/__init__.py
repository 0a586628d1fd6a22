"""Numba kernels for wins within so many turns and for single turns.

They share no rule code with `puzzles.mancala`, so that each is a check on the other.
"""
