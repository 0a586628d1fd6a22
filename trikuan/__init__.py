"""Proved puzzles for Kuan and Blokus Trigon."""
