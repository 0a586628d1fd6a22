"""Kalah has two capture rules. A puzzle that holds under both is right whichever a player knows."""

from generator.mancala.takings import MancalaStudy
from generator.two_player.faults import line_faults, main_line_faults, position_faults
from generator.two_player.soundness import main_lines
from generator.two_player.study import Study
from puzzles.errors import IllegalMoveError
from puzzles.language import Phrase
from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position
from puzzles.mancala.two_player import RULES
from solver.mancala.two_player import MancalaAnalyst


def under_other_rule(position: Position) -> Position:
    is_usual = position.variant is Variant.KALAH
    return position.under(Variant.KALAH_EMPTY if is_usual else Variant.KALAH)


def under_each_rule(position: Position) -> tuple[Position, ...]:
    """Oware has only its own."""
    return (position, under_other_rule(position)) if position.variant.is_kalah else (position,)


def why_not_both(study: MancalaStudy) -> Phrase | None:
    """The first fault that the study has under the other rule."""
    analyst, position = study.analyst, under_other_rule(study.position)
    faults = position_faults(analyst, position, study.win_in)
    if fault := next(faults, None) or next(line_faults(RULES, position, _moves(study)), None):
        return fault
    twin = Study(analyst, position, RULES.play_line(position, _moves(study)))
    return next(iter(main_line_faults(twin, study.win_in)), None)


def looks_the_same(study: MancalaStudy) -> bool:
    """Whether the line gives the same boards under the other rule."""
    try:
        twin = RULES.play_line(under_other_rule(study.position), _moves(study))
    except IllegalMoveError:
        return False
    return [turn.after.seeds for turn in twin] == [turn.after.seeds for turn in study.line]


def shared_line(analyst: MancalaAnalyst, position: Position, win_in: int) -> MancalaStudy | None:
    """A main line of a sound position that holds under both rules, with the same boards if any."""
    if any(position_faults(analyst, under_other_rule(position), win_in)):
        return None
    found = None
    for study in main_lines(analyst, position, win_in):
        is_same = looks_the_same(study)
        if (is_same or not found) and not why_not_both(study):
            if is_same:
                return study
            found = study
    return found


def _moves(study: MancalaStudy) -> list[str]:
    return [turn.text for turn in study.line]
