"""Kalah has two capture rules. A puzzle that holds under both is right whichever a player knows."""

from generator.mancala.takings import MancalaStudy
from generator.two_player.faults import line_faults, main_line_faults, position_faults
from generator.two_player.soundness import main_lines, study_of
from generator.two_player.study import Study
from puzzles.errors import IllegalMoveError
from puzzles.language import Phrase, phrase
from puzzles.mancala.board import Variant
from puzzles.mancala.position import Position
from puzzles.mancala.two_player import RULES
from solver.mancala.two_player import MancalaAnalyst

ONLY_IN_KALAH = phrase("both_rules is claimed, but only Kalah has two capture rules")


def false_claim(twin: Position, fault: str) -> Phrase:
    return phrase(
        "both_rules is claimed, but under {rules} there is a fault: {fault}",
        rules=str(twin.variant),
        fault=fault,
    )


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


def is_alike_under_each_rule(study: MancalaStudy) -> bool:
    """Whether it holds under both rules, and every board of its line is the same."""
    return not study.position.variant.is_kalah or (
        _looks_the_same(study) and not why_not_both(study)
    )


def preferred_line(analyst: MancalaAnalyst, position: Position, win_in: int) -> MancalaStudy:
    """Of a sound position: a main line that is alike under both rules, or at least holds."""
    if position.variant.is_kalah and not any(
        position_faults(analyst, under_other_rule(position), win_in)
    ):
        for is_good in (is_alike_under_each_rule, lambda study: not why_not_both(study)):
            if study := next(filter(is_good, main_lines(analyst, position, win_in)), None):
                return study
    return study_of(analyst, position, win_in)


def _looks_the_same(study: MancalaStudy) -> bool:
    position = under_other_rule(study.position)
    try:
        twin = RULES.play_line(position, _moves(study))
    except IllegalMoveError:
        return False
    return [turn.after.seeds for turn in twin] == [turn.after.seeds for turn in study.line]


def _moves(study: MancalaStudy) -> list[str]:
    return [turn.text for turn in study.line]
