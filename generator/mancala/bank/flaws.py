"""Every reason why a setter's draft is not a sound bank puzzle."""

from collections.abc import Iterator

from generator.findings import Flaw
from generator.mancala.bank.proving import every_turn
from generator.mancala.bank.study import turn_written
from puzzles.language import Phrase, phrase, plural
from puzzles.mancala.board import their_row
from puzzles.mancala.draft import ANY, MancalaDraft
from puzzles.mancala.rules import Turn
from solver.deadline import Deadline
from solver.mancala.banking import MOST_LISTED, TurnSearch


def draft_flaws(draft: MancalaDraft, deadline: Deadline) -> Iterator[Flaw]:
    """If the stated bank is wrong, the other flaws are those of the true one."""
    position = draft.position
    search = TurnSearch(position, deadline)
    best = search.best_turns()
    if not best.gain:
        yield Flaw(kind="no-bank", text=phrase("No turn adds a seed to your store."))
    elif draft.bank not in (ANY, best.gain):
        turn = turn_written(position, best.moves[0])
        yield _flaw("wrong-bank", _wrong_bank(turn, int(draft.bank or 0)), turn)
    if best.gain and len(best.moves) > 1:
        for move in _each_best_move(search):
            text = plural(
                "{move} adds {count} seed, and is not the only turn that does.",
                "{move} adds {count} seeds, and is not the only turn that does.",
                best.gain,
                move=move,
            )
            yield _flaw("second-turn", text, turn_written(position, move))
    if best.ends_game:
        for turn in every_turn(position, deadline):
            if turn.finish:
                yield _flaw("ends-game", _ending(turn), turn)


def _each_best_move(search: TurnSearch) -> Iterator[str]:
    """In growing batches, since there may be far more than anyone will read."""
    told = 0
    while fresh := search.best_turns(4 * told + MOST_LISTED).moves[told:]:
        yield from fresh
        told += len(fresh)


def _wrong_bank(best: Turn, stated: int) -> Phrase:
    if best.gain > stated:
        return phrase(
            "There is a better turn: {move} adds {most}, which is more than {stated}.",
            move=best.move,
            most=best.gain,
            stated=stated,
        )
    return phrase(
        "No turn adds as many as {stated}: the most is {most}, by {move}.",
        stated=stated,
        most=best.gain,
        move=best.move,
    )


def _ending(turn: Turn) -> Phrase:
    if any(their_row(turn.sowings[-1].seeds)):
        return phrase("{move} ends the game, since it leaves your row bare.", move=turn.move)
    return phrase("{move} ends the game, since it leaves your opponent's row bare.", move=turn.move)


def _flaw(kind: str, text: Phrase, turn: Turn) -> Flaw:
    return Flaw(kind=kind, text=text, cells=(turn.move[0],), moves=(turn.move,))
