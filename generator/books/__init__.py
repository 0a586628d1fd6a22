"""Puzzle books and worksheets. `publishing` is the way in; `games` is what a game supplies."""
