"""Puzzle books and worksheets. `publishing` is the way in; `games` is what a game supplies.

A book passes through four stages, and each imports only from those before it:

    planning   spec                 ->  Plan
    choosing   Plan.wanted          ->  chapters of puzzles
    layout     Plan and chapters    ->  Manuscript, and from it the fields of each page
    writing    Manuscript           ->  PDF, EPUB or PNG, and the saved records
"""
