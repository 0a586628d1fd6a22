"""Kuan: rules, notation, symmetry, drawing and the record."""
