"""Trigon on the site."""
