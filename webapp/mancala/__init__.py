"""Mancala on the site."""
