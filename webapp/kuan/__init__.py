"""Kuan on the site."""
