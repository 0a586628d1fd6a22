"""Mancala's referee."""

from solver.mancala.two_player import SOLVER
from solver.two_player.referee import TwoPlayerReferee

REFEREE = TwoPlayerReferee(SOLVER)
