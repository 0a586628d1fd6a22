"""The page that makes books, and the daily worksheets."""
