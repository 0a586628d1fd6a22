"""Weighted local search in Numba. `LocalSearch` and `SnugSearch` are the ways in."""
