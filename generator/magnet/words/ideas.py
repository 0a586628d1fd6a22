"""What to notice in a position, and the idea of its solution. Neither names the key."""

from generator.magnet.themes import MagnetStudy
from generator.magnet.words.facts import (
    flights,
    guards,
    king,
    points,
    reaching,
    threats,
    ways_to_win,
)
from generator.magnet.words.pulls import fatal_changes
from generator.notes import Note
from puzzles.hexagon import CENTRE, NAMES, NEIGHBOURS, Point, distance
from puzzles.language import Phrase, joined, phrase, plural, spelled
from puzzles.magnet.position import Position
from puzzles.magnet.turns import king_taker
from solver.magnet.wording import theirs

_FEW_FLIGHTS = 3


def notice(study: MagnetStudy) -> Note:
    """The opponent's threat, or else how things stand where the game will be won.

    It says less where it would have to name the magnet's point.
    """
    position, secret = study.position, study.key.move.magnet
    if king(position.theirs) == CENTRE:
        return _note(phrase("Their king is on the centre: take it now, or you lose."), CENTRE)
    if not (dangers := ways_to_win(position.other_side())):
        is_hunt = all(map(king_taker, [study.finish, *threats(study.key)]))
        return _their_king(study) if is_hunt else _centre(position, secret)
    if taker := king_taker(dangers[0]):
        if taker.start == secret:
            return _note(phrase("Your king is under attack."), king(position.own))
        piece = theirs([taker.piece])
        text = phrase("Your opponent threatens to take your king with {piece}.", piece=piece)
        return _note(text, taker.start, king(position.own))
    text = phrase("Your opponent threatens to win by bringing their king to the centre.")
    return _note(text, king(position.theirs), CENTRE)


def _their_king(study: MagnetStudy) -> Note:
    own, enemy = study.position
    if study.win_in == 1:
        text = phrase("Look along the lines from their king. Enemy pieces do not shield it.")
        return _note(text, king(enemy))
    traps = [piece.point for piece in own if piece.is_trap]
    safe = [each for each in flights(enemy) if each not in traps and not reaching(own, each)]
    if len(safe) > _FEW_FLIGHTS or study.key.move.magnet in safe:
        room = plural(
            "Their king has {count} free point to step to.",
            "Their king has {count} free points to step to.",
            spelled(len(safe)),
        )
        advice = phrase("Look for a point that is in line with more than one of your pieces.")
        return _note(joined(room, advice if study.key.pulls[1:] else None), king(enemy))
    if safe:
        text = phrase("Beside their king, you do not yet cover {points}.", points=points(safe))
        return _note(text, *safe)
    text = phrase("Every point that their king could step to is covered or holds a trap.")
    return _note(text, king(enemy))


def _centre(position: Position, secret: Point) -> Note:
    steps = spelled(distance(king(position.own), CENTRE))
    way = plural(
        "Your king is {count} step from the centre.",
        "Your king is {count} steps from the centre.",
        steps,
    )
    if any(piece.is_trap and piece.point == CENTRE for piece in position.theirs):
        return _note(joined(way, phrase("A trap stands there.")), CENTRE)
    if not (posts := [guard.point for guard in guards(position)]):
        return _note(joined(way, phrase("No enemy piece guards it yet.")), CENTRE)
    if secret in posts:
        return _note(joined(way, phrase("The centre is guarded.")), CENTRE)
    guarded = phrase("Your opponent guards it with {pieces}.", pieces=theirs(guards(position)))
    return _note(joined(way, guarded), CENTRE, *posts)


def _note(text: Phrase, *marked: Point) -> Note:
    return Note(topic="notice", text=text, cells=tuple({NAMES[point]: 0 for point in marked}))


def idea(study: MagnetStudy) -> Phrase:
    """The aim, and what is special about the means."""
    return joined(_aim(study), _means(study))


def _aim(study: MagnetStudy) -> Phrase:
    position, key = study.position, study.key
    takes_guard = not set(key.taken).isdisjoint(guards(position))
    if study.win_in == 1:
        if king_taker(key):
            return phrase("One of your pieces has the range to take their king.")
        if takes_guard:
            return phrase("Bring your king to the centre, and take a guard with the same pull.")
        return phrase("Bring your king to the centre.")
    wins = threats(key)
    if wins and king_taker(wins[0]) and not king_taker(wins[-1]):
        return phrase("Threaten their king and the centre at once.")
    if wins and king_taker(wins[0]):
        return phrase("Attack their king, so that every way of saving it loses.")
    if wins and takes_guard:
        return phrase("Take a guard of the centre, and threaten to bring your king there.")
    if wins:
        return phrase("Threaten to bring your king to the centre.")
    if distance(king(key.after.theirs), CENTRE) < distance(king(position.own), CENTRE):
        return phrase("Do not hurry to attack: first bring your king nearer to the centre.")
    if key.taken:
        return phrase("Do not hurry to attack their king: first take another piece.")
    return phrase("Do not hurry to attack: first bring up a piece.")


def _means(study: MagnetStudy) -> Phrase | None:
    key = study.key
    if key.result:
        return None
    changes = fatal_changes(study.analyst, study.position, key, study.win_in)
    if set(changes).difference(key.move.promoted):
        return phrase("A higher rank is not always better.")
    if any(pull.falls for pull in key.pulls):
        return phrase("It is worth a piece to remove a trap.")
    beside = NEIGHBOURS[king(key.after.own)]
    if any(pull.piece.is_trap and pull.end in beside for pull in key.pulls):
        return phrase("A king dare not take a trap.")
    # Another point may pull fewer, and win in the same way.
    fewest = min(len(turn.pulls) for turn in study.analyst.keys(study.position, study.win_in))
    if fewest > 1:
        return plural(
            "The magnet must move {count} piece.",
            "The magnet must move {count} pieces.",
            spelled(fewest),
        )
    return phrase("You will need a promotion.") if changes else None
