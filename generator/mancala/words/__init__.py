"""Hints and explanations of Mancala's wins in N, in the game's own ideas and numbers."""
