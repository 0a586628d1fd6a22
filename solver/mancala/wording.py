"""The referee's sentences. Both rows have pits 1 to 6, so a move's name says whose it is."""

from puzzles.language import Phrase, joined, phrase, plural, spelled
from puzzles.mancala.board import STORE, THEIR_STORE, own_row, their_row, turned
from puzzles.mancala.rules import Finish, Turn
from puzzles.two_player.rules import Result
from solver.two_player.wording import Wording


def your_move(move: str) -> Phrase:
    """Names are singular, so that one verb serves for a pit and for a chain."""
    if "-" in move:
        return phrase("your chain {move}", move=move)
    return phrase("your pit {pit}", pit=move)


def their_move(move: str) -> Phrase:
    if "-" in move:
        return phrase("their chain {move}", move=move)
    return phrase("their pit {pit}", pit=move)


class MancalaWording(Wording[Turn]):
    def blunder(self, mistake: Turn, win: Turn) -> Phrase:
        moves = {"mistake": _subject(mistake), "move": their_move(win.move)}
        if not win.result:
            return phrase("{mistake} lets your opponent win, starting with {move}.", **moves)
        reason = phrase("{mistake} lets your opponent win at once with {move}.", **moves)
        return joined(reason, _ending(win, is_yours=False))

    def slow_defeat(self, mistake: Turn, answer: Turn, length: int) -> Phrase:
        return plural(
            "{mistake} lets your opponent win in {count} turn, starting with {move}.",
            "{mistake} lets your opponent win in {count} turns, starting with {move}.",
            spelled(length),
            mistake=_subject(mistake),
            move=their_move(answer.move),
        )

    def defeat(self, win: Turn) -> Phrase:
        last = phrase("In the end {move} wins.", move=their_move(win.move))
        return joined(last, _ending(win, is_yours=False))

    def forced_loss(self, turn: Turn) -> Phrase:
        last = phrase(
            "In the end any turn of yours loses the game, as {move} does.",
            move=your_move(turn.move),
        )
        return joined(last, _ending(turn, is_yours=True))

    def kept_secret(self) -> Phrase:
        return phrase("The turns shown stop early, to keep the answer secret.")

    def game_over(self, mistake: Turn) -> Phrase:
        if mistake.result is Result.LOSS:
            reason = phrase("{move} loses the game.", move=_subject(mistake))
        else:
            reason = phrase(
                "{move} ends the game in a draw, and a draw is no win.", move=_subject(mistake)
            )
        return joined(reason, _ending(mistake, is_yours=True))

    def too_slow(self, turn: Turn, length: int) -> Phrase:
        return plural(
            "{move} wins, but in {count} turn altogether. There is a faster way.",
            "{move} wins, but in {count} turns altogether. There is a faster way.",
            spelled(length),
            move=_subject(turn),
        )

    def earlier_mistake(self, turn: Turn, result: Result | None) -> Phrase:
        move = your_move(turn.move)
        if result is Result.LOSS:
            return phrase("An earlier turn, {move}, loses against the best reply.", move=move)
        return phrase("An earlier turn, {move}, does not force the win in time.", move=move)

    def failure(self, mistake: Turn) -> Phrase:
        return phrase("{move} does not win in time.", move=_subject(mistake))

    def escape(self, mistake: Turn, reply: Turn, result: Result | None) -> Phrase:
        moves = {"mistake": _subject(mistake), "move": their_move(reply.move)}
        if reply.result:
            return phrase("{mistake} lets your opponent draw at once with {move}.", **moves)
        if result is Result.DRAW:
            return phrase("{mistake} lets your opponent draw, starting with {move}.", **moves)
        return phrase("{mistake} does not win in time: your opponent answers with {move}.", **moves)

    def escapes_ending(self, reply: Turn, result: Result | None) -> Phrase:
        if reply.result:
            return _ending(reply, is_yours=False)
        if result is Result.DRAW:
            return phrase("The turns shown stop early: from here, best play draws.")
        # The player may still be winning, beyond the horizon.
        return phrase(
            "The turns shown stop early: the game goes on, but you have no quick win left."
        )


def short_of_the_bank(stored: int, bank: int) -> Phrase:
    if not stored:
        return phrase("That turn stores no seeds, and the task asks for {bank}.", bank=bank)
    return plural(
        "That turn stores {count} seed, and the task asks for {bank}.",
        "That turn stores {count} seeds, and the task asks for {bank}.",
        stored,
        bank=bank,
    )


def _subject(turn: Turn) -> Phrase:
    """The player's move, to begin a sentence."""
    if "-" in turn.move:
        return phrase("Your chain {move}", move=turn.move)
    return phrase("Your pit {pit}", pit=turn.move)


def _ending(last: Turn, is_yours: bool) -> Phrase:
    """How a turn of either side ends a game that the player does not win."""
    seeds = turned(last.after.seeds) if is_yours else last.after.seeds
    yours, theirs = seeds[STORE], seeds[THEIR_STORE]
    if last.finish is Finish.MAJORITY:
        return phrase(
            "They then have {theirs} of the {total} seeds, which is more than half.",
            theirs=theirs,
            total=sum(seeds),
        )
    if yours == theirs:
        score = phrase("The score is {yours} all.", yours=yours)
    else:
        score = phrase("They win by {theirs} to {yours}.", yours=yours, theirs=theirs)
    return joined(_why_swept(last, is_yours), score)


def _why_swept(last: Turn, is_yours: bool) -> Phrase:
    if last.finish is Finish.REPETITION:
        return phrase("The position has come round again, so each player stores their own row.")
    if last.finish is Finish.NO_FEEDING:
        if is_yours:
            return phrase("They cannot feed your bare row, so they store the seeds left in theirs.")
        return phrase("You cannot feed their bare row, so you store the seeds left in yours.")
    sown = last.sowings[-1].seeds
    if not any(own_row(sown)) and not any(their_row(sown)):
        return phrase("No seeds are then left in play.")
    if any(own_row(sown)) != is_yours:
        return phrase("Your row is then bare, so they store the seeds left in theirs.")
    return phrase("Their row is then bare, so you store the seeds left in yours.")
