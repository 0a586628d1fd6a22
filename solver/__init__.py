"""Answers about a position or a puzzle: search and constraint models."""
