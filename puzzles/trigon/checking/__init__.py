"""Judging a game, a grid or an answer to a puzzle. `checker.check` is the way in."""
