"""Composes, proves, grades and explains Kuan puzzles."""
