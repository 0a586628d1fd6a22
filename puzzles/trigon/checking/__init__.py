"""Judging a game, a grid or an answer to a puzzle. `checker.check_transcript` is the way in."""
