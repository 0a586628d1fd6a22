"""One test for each of Lightning's themes. Each reads the main line."""

from itertools import pairwise

from generator.two_player.study import Study
from generator.two_player.themes import Theme, Themes
from puzzles.lightning.army import BOMB, CAPTAIN, FLAG, MARSHAL, MINER, SCOUT, SPY, Rank
from puzzles.lightning.board import distance
from puzzles.lightning.hidden import ranks_of
from puzzles.lightning.position import Position
from puzzles.lightning.rules import RULES
from puzzles.lightning.turns import Turn
from puzzles.two_player.lines import Ply, solvers_turns

LightningStudy = Study[Position, Turn]


def spy(study: LightningStudy) -> bool:
    return _attacks(study, SPY, MARSHAL)


def giveaway(study: LightningStudy) -> bool:
    """Every move that the opponent has rules out a place for the flag."""
    positions = (turn.before for turn in study.defences)
    return any(
        all(FLAG in ranks_of(position, move.start) for move in RULES.moves(position))
        for position in positions
    )


def defusing(study: LightningStudy) -> bool:
    return _attacks(study, MINER, BOMB)


def sacrifice(study: LightningStudy) -> bool:
    return not all(turn.won for turn in solvers_turns(study.line))


def standstill(study: LightningStudy) -> bool:
    return study.finish.target != FLAG


def probing(study: LightningStudy) -> bool:
    return any(_decides_the_next_move(study, ply) for ply in study.own_plies[:-1])


def deduction(study: LightningStudy) -> bool:
    before, square = study.finish.before, study.finish.move.end
    return (
        study.finish.shown == FLAG
        and ranks_of(before, square) == (FLAG,)
        and ranks_of(study.position, square) != (FLAG,)
    )


def double_step(study: LightningStudy) -> bool:
    return _goes_far(study, CAPTAIN)


def long_run(study: LightningStudy) -> bool:
    return _goes_far(study, SCOUT)


def is_march(study: LightningStudy) -> bool:
    """The dull sort, which is no theme: one piece makes every move, and takes the flag."""
    moves = [turn.move for turn in solvers_turns(study.line)]
    is_one_piece = all(move.end == then.start for move, then in pairwise(moves))
    endings = RULES.turns(study.finish.before, study.finish.move)
    return is_one_piece and any(turn.target == FLAG for turn in endings)


def finds_out(study: LightningStudy) -> bool:
    """Whether the hidden pieces matter: the win rests on something that the line teaches."""
    return deduction(study) or giveaway(study) or probing(study)


def _attacks(study: LightningStudy, piece: Rank, target: Rank) -> bool:
    return any((turn.piece, turn.target) == (piece, target) for turn in solvers_turns(study.line))


def _goes_far(study: LightningStudy, piece: Rank) -> bool:
    turns = solvers_turns(study.line)
    return any(turn.piece == piece and distance(*turn.move[:2]) > 1 for turn in turns)


def _decides_the_next_move(study: LightningStudy, ply: Ply[Turn]) -> bool:
    """Whether some other rank, with some reply, calls for a move that the main line has not."""
    left, planned = study.win_in - ply.made - 1, study.line[ply.place + 2].move
    reply = study.line[ply.place + 1].move
    for other in RULES.turns(ply.before, ply.turn.move):
        if other == ply.turn or other.result:
            continue
        replies = RULES.moves(other.after)
        for move in [reply] if reply in replies else replies:
            (answered,) = RULES.turns(other.after, move)
            if all(key.move != planned for key in study.analyst.keys(answered.after, left)):
                return True
    return False


THEMES = Themes(
    {
        "spy": Theme(spy),
        "giveaway": Theme(giveaway, 2),
        "defusing": Theme(defusing),
        "sacrifice": Theme(sacrifice),
        "standstill": Theme(standstill),
        "probing": Theme(probing, 2),
        "double-step": Theme(double_step),
        "long-run": Theme(long_run),
        "deduction": Theme(deduction, 2),
    }
)
