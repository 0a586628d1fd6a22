"""Trigon's constraint models, local search and step-by-step deductions."""
