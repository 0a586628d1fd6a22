"""Which ideas a Magnet puzzle shows. Where an idea must be needed, the engine says so."""

from collections.abc import Iterator

from generator.two_player.study import Study
from generator.two_player.themes import Theme, Themes
from puzzles.hexagon import CENTRE
from puzzles.magnet.moves import Move
from puzzles.magnet.position import Position
from puzzles.magnet.turns import Turn, attackers, king_taker, turns_of
from puzzles.record import Difficulty

MagnetStudy = Study[Position, Turn]


def moves_king(turn: Turn) -> bool:
    return any(pull.piece.is_king for pull in turn.pulls)


def declines_a_promotion(study: MagnetStudy) -> bool:
    allowed = {point for move in _winning_promotions(study) for point in move.promoted}
    return any(pull.end not in allowed for pull in study.key.promotable)


def needs_a_promotion(study: MagnetStudy) -> bool:
    return all(move.promoted for move in _winning_promotions(study))


def needs_a_trap(study: MagnetStudy) -> bool:
    replier, solver = study.key.after
    if not any(piece.is_trap for piece in solver):
        return False
    disarmed = Position.of(replier, (piece._replace(is_trap=False) for piece in solver))
    return not study.analyst.loses_within(disarmed, study.win_in - 1)


def gives_up_a_piece(study: MagnetStudy) -> bool:
    return any(pull.falls for ply in study.own_plies[:-1] for pull in ply.turn.pulls)


def pulls_needed(study: MagnetStudy) -> int:
    """One is needed if the key would fail with that piece left where it stood."""
    key, needed = study.key, 0
    for pull in key.pulls:
        others = tuple(each for each in key.pulls if each is not pull)
        turns = turns_of(study.position, key.move, others)
        needed += not any(study.analyst.turn_wins_within(turn, study.win_in) for turn in turns)
    return needed


def threatens_both_goals(study: MagnetStudy) -> bool:
    return len({not king_taker(win) for win in study.analyst.threats(study.key.after)}) == 2


def removes_a_guard(study: MagnetStudy) -> bool:
    return not king_taker(study.finish) and any(
        guard.piece in ply.turn.taken
        for ply in study.own_plies
        for guard in attackers(ply.before.theirs, CENTRE)
    )


def hunts_the_king(study: MagnetStudy) -> bool:
    is_king_moved = any(moves_king(ply.turn) for ply in study.own_plies)
    return bool(king_taker(study.finish)) and not is_king_moved


def _winning_promotions(study: MagnetStudy) -> Iterator[Move]:
    """The key, with each choice of promotions that wins as fast."""
    key = study.key
    for turn in turns_of(study.position, key.move._replace(promoted=()), key.pulls):
        if study.analyst.turn_wins_within(turn, study.win_in):
            yield turn.move


THEMES = Themes(
    {
        "declined-promotion": Theme(declines_a_promotion, 2, (Difficulty.HARD, Difficulty.EXPERT)),
        "trap": Theme(needs_a_trap, shortest=2),
        "sacrifice": Theme(gives_up_a_piece, shortest=2),
        "triple-pull": Theme(lambda study: pulls_needed(study) > 2),
        "double-threat": Theme(threatens_both_goals, shortest=2),
        "promotion": Theme(needs_a_promotion, shortest=2),
        "guard": Theme(removes_a_guard),
        "king-hunt": Theme(hunts_the_king, shortest=2),
        "double-pull": Theme(lambda study: pulls_needed(study) == 2),
    }
)
