"""Blokus Trigon: the board, pieces, rules, file formats, drawing and the record."""
