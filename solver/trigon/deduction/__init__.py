"""Solving a puzzle as a person would, one named deduction at a time."""
