"""A way forward from any position. `games.coach_game` and `games.coach_puzzle` are the ways in."""
