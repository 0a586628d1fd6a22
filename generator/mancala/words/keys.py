"""The key in full: where its last seed falls, what it stops, and what it prepares."""

from collections import Counter

from generator.mancala.takings import MancalaStudy
from generator.mancala.words import nouns
from generator.mancala.words.deeds import deed, final_count, must_be_fed, standing
from generator.mancala.words.facts import (
    handed_over,
    has_lap,
    is_oware,
    lifted,
    plainest,
    victims,
    wins_by_sweep,
)
from generator.mancala.words.parries import Means, parry_of, rescued_from
from generator.mancala.words.setups import setup_of
from puzzles.language import (
    Phrase,
    as_sentence,
    joined,
    phrase,
    phrase_in,
    plural,
    spelled,
    template,
)
from puzzles.mancala.rules import Turn

#: A pit that a chain sows so many times is worth a word.
_OFTEN = 3

_PARRIES = {
    Means.SEIZE: template("Taking {pit} stops them from winning with {move}."),
    Means.FLEE: template("Emptying {pit} stops them from winning with {move}."),
    Means.MISCOUNT: template("Sowing into {pit} spoils their count for a win with {move}."),
    Means.BLOCK: template("Sowing into {pit} blocks {move}, which would have landed there to win."),
    Means.OVERFILL: template("It makes {pit} too full for {move} to capture and win."),
}


def sow(turn: Turn) -> Phrase:
    if len(turn.sowings) == 1:
        return phrase("Sow your pit {pit}.", pit=turn.move)
    return phrase("Sow the chain {move}.", move=turn.move)


def key_in_full(study: MancalaStudy) -> Phrase:
    key = study.key
    if study.win_in == 1:
        return joined(sow(key), _refills(key), _effect(key), final_count(key))
    setup, is_sweep = setup_of(study.plies), wins_by_sweep(study.finish)
    points = [_parry(study), must_be_fed(key), setup.told() if setup else None]
    # Where a quiet key has a point, that says more than where its seeds go.
    effect = _effect(key) if key.gain or key.sowings[-1].spared or not any(points) else None
    if is_sweep and not handed_over(key) and not key.gain:
        effect = phrase("It gives them no seed to play with.")
    return joined(sow(key), _refills(key), effect, *points, standing(key, is_sweep))


def _refills(key: Turn) -> Phrase | None:
    """What makes a long chain possible."""
    ((hole, times),) = Counter(lifted(key)).most_common(1)
    if times < _OFTEN:
        return None
    return plural(
        "It uses {pit} {count} time, as seeds keep falling back into it.",
        "It uses {pit} {count} times, as seeds keep falling back into it.",
        spelled(times),
        pit=nouns.your_pit(hole),
    )


def _effect(key: Turn) -> Phrase:
    last, seeds = key.sowings[-1].last, nouns.seeds(key.gain)
    if not (taken := victims(key)):
        return as_sentence(deed(key, subject=phrase_in("a move", "it")))
    facts = {"pit": nouns.pits([last]), "pits": nouns.pits(taken), "seeds": seeds}
    if not is_oware(key):
        text = phrase(
            "The last seed falls in {pit}, which is empty, and captures {pits}: "
            "the turn stores {seeds}.",
            **facts,
        )
    elif len(taken) == 1:
        text = phrase("The last seed brings {pit} to {seeds}, which you capture.", **facts)
    else:
        text = phrase("The last seed falls in {pit}, and you capture {pits}: {seeds}.", **facts)
    return joined(phrase("The sowing goes right round the board."), text) if has_lap(key) else text


def _parry(study: MancalaStudy) -> Phrase | None:
    if threats := study.analyst.threats(study.position):
        move = nouns.reply(threat := plainest(threats))
        if parry := parry_of(study.key, threat):
            return _PARRIES[parry.means](pit=nouns.pits([parry.hole]), move=move)
        return phrase("It stops them from winning with {move}.", move=move)
    if raid := rescued_from(study.position, study.key):
        return phrase(
            "It stops {move} from capturing {pits}.",
            move=nouns.reply(raid),
            pits=nouns.pits(victims(raid), by_solver=False),
        )
    return None
