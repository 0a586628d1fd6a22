"""Makes, grades and verifies puzzles, fills the calendar and typesets books."""
