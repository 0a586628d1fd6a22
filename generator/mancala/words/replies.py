"""How the opponent's replies defend against the key, or give way to it."""

from generator.mancala.takings import MancalaStudy, turns_from
from generator.mancala.words import nouns
from generator.mancala.words.facts import (
    across,
    board_after,
    handed_over,
    plainest,
    sown_into,
    victims,
)
from generator.mancala.words.parries import Means, parry_of
from puzzles.language import Phrase, phrase, template
from puzzles.mancala.board import own_row
from puzzles.mancala.rules import Turn

_PARRIES = {
    Means.SEIZE: template("They can capture {pit} before you sow it."),
    Means.FLEE: template("They can empty {pit} before you capture it."),
    Means.MISCOUNT: template("They can sow into {pit}, to spoil your count."),
    Means.BLOCK: template("They can sow into {pit}, which your capture needs empty."),
    Means.OVERFILL: template("They can make {pit} too full to capture."),
}


def way(study: MancalaStudy, defence: Turn) -> Phrase:
    if study.threat and (parry := parry_of(defence, plainest(study.threat.turns))):
        return _PARRIES[parry.means](pit=nouns.pits([parry.hole], by_solver=False))
    if len(turns_from(study.key.after)) == 1:
        return phrase("They have only one move.")
    if victims(defence):
        return phrase("They can make a capture.")
    if study.win_in == 2 and _offers_a_target(study, defence):
        return phrase("They can sow into a pit that you then capture.")
    if study.analyst.threatens(defence):
        return phrase("They can threaten to win first.")
    if not any(own_row(board_after(defence))):
        return phrase("They can empty their row, so that you must feed it.")
    if handed_over(defence):
        return phrase("They can sow into your row.")
    if defence.gain:
        return phrase("They can add to their store.")
    return phrase("They can wait, keeping every seed in their row.")


def _offers_a_target(study: MancalaStudy, defence: Turn) -> bool:
    sown = set(map(across, sown_into(defence)))
    return all(sown.intersection(victims(win)) for win in study.analyst.wins_in_one(defence.after))
