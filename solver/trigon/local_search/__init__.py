"""Weighted local search in Numba. `search.LocalSearch` is the way in."""
