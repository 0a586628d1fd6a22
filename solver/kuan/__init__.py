"""Kuan's exact search and its constraint model."""
