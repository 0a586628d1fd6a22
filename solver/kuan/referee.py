"""Kuan's referee."""

from solver.kuan.two_player import SOLVER
from solver.two_player.referee import TwoPlayerReferee

REFEREE = TwoPlayerReferee(SOLVER)
