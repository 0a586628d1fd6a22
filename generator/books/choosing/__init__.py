"""The second stage: finding the puzzles that a plan wants, and putting them in chapters."""
