"""What a turn does, and how a win is counted."""

from generator.mancala.takings import turns_from
from generator.mancala.words import nouns
from generator.mancala.words.facts import (
    board_after,
    board_for_solver,
    handed_over,
    has_lap,
    is_oware,
    needed,
    victims,
)
from puzzles.language import Phrase, joined, phrase, phrase_in, plural, spelled
from puzzles.mancala.board import STORE, THEIR_STORE, Seeds, own_row, seeds_to_win, their_row
from puzzles.mancala.rules import Finish, Turn


def deed(turn: Turn, by_solver: bool = True, subject: Phrase | None = None) -> Phrase:
    """A whole clause, whose subject is the move's name unless another is given."""
    facts = {"move": subject or nouns.move(turn.move, by_solver), "seeds": nouns.seeds(turn.gain)}
    if taken := victims(turn):
        return _capture(turn, {**facts, "pits": nouns.pits(taken, by_solver)})
    if turn.sowings[-1].spared:
        return phrase_in("a turn", "{move} is a grand slam that takes nothing", **facts)
    if turn.sowings[-1].captured:
        return phrase_in("a turn", "{move} ends in an empty pit and stores {seeds}", **facts)
    if turn.gain:
        return phrase_in("a turn", "{move} stores {seeds}", **facts)
    if not by_solver:
        return phrase_in("a turn", "{move} takes nothing", **facts)
    if given := handed_over(turn):
        facts["seeds"] = nouns.seeds(given)
        return phrase_in("a turn", "{move} sows {seeds} into their row", **facts)
    return phrase_in("a turn", "{move} keeps every seed in your row", **facts)


def _capture(turn: Turn, facts: dict[str, Phrase]) -> Phrase:
    if is_oware(turn) and has_lap(turn):
        return phrase_in(
            "a turn", "{move} goes right round the board to capture {seeds} from {pits}", **facts
        )
    if is_oware(turn):
        return phrase_in("a turn", "{move} captures {seeds} from {pits}", **facts)
    if has_lap(turn):
        return phrase_in(
            "a turn", "{move} goes right round the board to capture {pits} for {seeds}", **facts
        )
    if len(turn.sowings) > 1:
        return phrase_in("a turn", "{move} captures {pits} for {seeds} in all", **facts)
    return phrase_in("a turn", "{move} captures {pits} for {seeds}", **facts)


def standing(turn: Turn, for_the_sweep: bool) -> Phrase | None:
    """The count after a turn of the solver's that leaves the game open, if it is news."""
    board = board_after(turn)
    if for_the_sweep and (yours := score(board)["yours"]) >= seeds_to_win(board):
        return phrase(
            "Your store and your row then hold {yours}, which is enough if their row runs bare.",
            yours=yours,
        )
    if for_the_sweep or not turn.gain:
        return None
    return plural("You then need one more.", "You then need {count} more.", spelled(needed(board)))


def must_be_fed(turn: Turn) -> Phrase | None:
    """After a turn of the solver's that leaves the game open."""
    is_bare = not any(own_row(board_after(turn)))
    return phrase("Your row is then bare, so they must feed you.") if is_bare else None


def final_count(win: Turn) -> Phrase:
    """After the solver's turn that wins in one."""
    board = board_after(win)
    if win.finish is Finish.MAJORITY:
        return phrase(
            "That brings your store to {stored} of the {total}, and wins.",
            stored=board[STORE],
            total=sum(board),
        )
    if not win.finish:
        return _forced_ending(win)
    if not any(own_row(board)):
        return phrase(
            "That leaves your row bare and ends the game, and you win {yours} to {theirs}.",
            **score(board),
        )
    return phrase(
        "Their row is then bare, so you store the {seeds} in yours and win {yours} to {theirs}.",
        seeds=nouns.seeds(sum(own_row(board))),
        **score(board),
    )


def _forced_ending(win: Turn) -> Phrase:
    reply, *others = turns_from(win.after)
    board = board_for_solver(reply)
    if any(their_row(board)):
        # Only a repetition ends a game with seeds in the loser's row.
        return phrase("Every move that they have then ends the game in your favour.")
    facts = {"reply": nouns.reply(reply), "seeds": nouns.seeds(sum(own_row(board))), **score(board)}
    if others:
        bare = phrase("Whatever they sow then leaves their row bare.")
    else:
        bare = phrase("Their only move then is {reply}, which leaves their row bare.", **facts)
    unfed = phrase("No pit of yours can feed it.") if is_oware(win) else None
    if others:
        sweep = phrase(
            "If they choose {reply}, you store the {seeds} in your row "
            "and win {yours} to {theirs}.",
            **facts,
        )
    else:
        sweep = phrase("You store the {seeds} in your row, and win {yours} to {theirs}.", **facts)
    return joined(bare, unfed, sweep)


def score(board: Seeds) -> dict[str, int]:
    """If the game ended now, with each player storing their own row."""
    return {"yours": sum(board[: STORE + 1]), "theirs": sum(board[STORE + 1 : THEIR_STORE + 1])}
