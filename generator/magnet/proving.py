"""Magnet's part of a proof: its audit, and keeping the doubtful readings out of puzzles."""

from collections.abc import Iterable, Iterator

from generator.findings import Flaw
from generator.magnet.audit import MagnetAudit
from generator.magnet.themes import MagnetStudy
from generator.two_player.proving import Proving, second_opinion
from puzzles.language import Phrase, as_sentence, phrase
from puzzles.magnet.position import Position
from puzzles.magnet.record import MagnetPuzzle
from puzzles.magnet.rules import RULES
from puzzles.magnet.turns import Turn


class MagnetProving(Proving[Position, Turn, MagnetPuzzle]):
    def false_claims(self, puzzle: MagnetPuzzle, study: MagnetStudy) -> Iterable[Phrase]:
        return [doubt] if (doubt := first_doubt(study)) else []

    def audit(self, study: MagnetStudy, largest_strategy: int) -> str | None:
        """It answers every defence itself, so the engine's strategy would add nothing."""
        return second_opinion(study, MagnetAudit(study.analyst.engine))


def doubtful_lines(study: MagnetStudy) -> Iterator[list[Turn]]:
    """Those that end with a doubtful turn: any way to play the key, or a part of the main line."""
    yield from (
        [key] for key in study.analyst.keys(study.position, study.win_in) if key.is_doubtful
    )
    yield from (list(study.line[: ply.place + 1]) for ply in study.plies if ply.turn.is_doubtful)


def first_doubt(study: MagnetStudy) -> Phrase | None:
    return next((_why_doubtful(line[-1]) for line in doubtful_lines(study)), None)


def doubt_as_flaw(line: list[Turn]) -> Flaw:
    return Flaw(
        kind="doubtful-turn",
        text=as_sentence(_why_doubtful(line[-1])),
        cells=tuple(RULES.cells(line[-1].move)),
        moves=tuple(turn.text for turn in line),
    )


def _why_doubtful(turn: Turn) -> Phrase:
    if any(pull.falls and pull.start == turn.move.chosen for pull in turn.pulls):
        return phrase(
            "{move} rests on a doubtful reading of the rules: "
            "the chosen piece falls to a trap while others stop short",
            move=turn.text,
        )
    return phrase(
        "{move} rests on a doubtful reading of the rules: a piece captures again after a trap",
        move=turn.text,
    )
