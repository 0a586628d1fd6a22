"""Makes, proves, grades and explains Trigon puzzles."""
