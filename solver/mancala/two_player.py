"""Mancala's search as the two-player core asks for it."""

from puzzles.mancala.two_player import RULES
from solver.two_player.solver import Solver

SOLVER = Solver(RULES)
