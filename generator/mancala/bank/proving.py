"""Proving a bank puzzle: by the plain rules, by the fast engine, and by playing every turn."""

from collections.abc import Iterator

from generator.findings import Proof
from generator.mancala.bank.study import BankStudy
from generator.mancala.bank.themes import THEMES
from generator.mancala.both_rules import ONLY_IN_KALAH, false_claim, under_other_rule
from puzzles.errors import IllegalMoveError, UndecidedError
from puzzles.language import Phrase, listed, phrase
from puzzles.mancala.position import Position
from puzzles.mancala.record import MancalaPuzzle
from puzzles.mancala.rules import Turn, each_turn
from puzzles.mancala.themes import THEMES as TAGS
from solver.deadline import Deadline
from solver.mancala.banking import MOST_LISTED, BestTurns, best_turns
from solver.two_player.plain_search import PlainSearch

_RULES, _ENGINE = "rules", "search"


def prove(puzzle: MancalaPuzzle, deadline: Deadline) -> Proof:
    """Raises `UndecidedError` at a limit, unless a fault has been found by then."""
    plain_faults = tuple(_record_faults(puzzle, deadline))
    try:
        proof = _searched(puzzle, deadline, is_audited=not plain_faults)
    except UndecidedError:
        if not plain_faults:
            raise
        return Proof(plain_faults, (_RULES,))
    if proof.faults or plain_faults or not puzzle.both_rules:
        return Proof((*proof.faults, *plain_faults), proof.engines)
    twin = twin_of(puzzle)
    faults = _searched(twin, deadline, is_audited=True).faults or tuple(solution_faults(twin))
    return Proof(tuple(false_claim(twin.position, fault) for fault in faults), proof.engines)


def twin_of(puzzle: MancalaPuzzle) -> MancalaPuzzle:
    """The same record under Kalah's other capture rule."""
    return puzzle.model_copy(update={"position": under_other_rule(puzzle.position)})


def every_turn(position: Position, deadline: Deadline) -> Iterator[Turn]:
    for turn in each_turn(position, to_the_end=True):
        deadline.check()
        yield turn


def plain_best_turns(position: Position, deadline: Deadline) -> BestTurns:
    """What the engine's `best_turns` must give, from the plain rules alone."""
    most, moves, ends_game = -1, list[str](), False
    for turn in every_turn(position, deadline):
        ends_game = ends_game or bool(turn.finish)
        if turn.gain > most:
            most, moves = turn.gain, []
        if turn.gain == most and len(moves) < MOST_LISTED:
            moves.append(turn.move)
    return BestTurns(most, tuple(moves), ends_game)


def problem_faults(best: BestTurns, bank: int | None) -> Iterator[Phrase]:
    """What is wrong with the problem itself, whatever solution is given."""
    if best.gain != bank:
        yield phrase(
            "wrong bank: the most that a turn adds is {most}, by {move}, and not {claimed}",
            most=best.gain,
            move=best.moves[0],
            claimed=bank,
        )
    elif len(best.moves) > 1:
        yield phrase(
            "there is a second turn: {moves} each add {bank}", moves=listed(best.moves), bank=bank
        )
    if best.ends_game:
        yield phrase("a turn ends the game, which none may do in a bank puzzle")


def solution_faults(puzzle: MancalaPuzzle) -> Iterator[Phrase]:
    """What the rules alone can say against the solution."""
    try:
        line = puzzle.main_line()
    except IllegalMoveError as error:
        yield phrase("the solution is not a legal line: {cause}", cause=error)
        return
    if not line:
        yield phrase("the solution is empty: it must be one whole turn")
    elif line[0].gain != puzzle.bank:
        yield phrase(
            "wrong solution: {move} adds {gain}, and not {bank}",
            move=line[0].move,
            gain=line[0].gain,
            bank=puzzle.bank,
        )


def _searched(puzzle: MancalaPuzzle, deadline: Deadline, is_audited: bool) -> Proof:
    best = best_turns(puzzle.position, deadline)
    if (faults := tuple(problem_faults(best, puzzle.bank))) or not is_audited:
        return Proof(faults, (_RULES, _ENGINE))
    if plain_best_turns(puzzle.position, deadline) != best:
        faults = (phrase("the search and the plain rules disagree, which is a bug in Trikuan"),)
    return Proof(faults, (_RULES, _ENGINE, PlainSearch.name))


def _record_faults(puzzle: MancalaPuzzle, deadline: Deadline) -> Iterator[Phrase]:
    yield from (line_faults := list(solution_faults(puzzle)))
    if puzzle.both_rules and not puzzle.position.variant.is_kalah:
        yield ONLY_IN_KALAH
    study = None if line_faults else BankStudy(puzzle.position, puzzle.key_turn(), deadline)
    for theme in puzzle.themes:
        if theme not in TAGS:
            yield phrase("{theme} is not a known theme", theme=repr(theme[:40]))
        elif study and not (theme in THEMES and THEMES[theme].is_shown(study)):
            yield phrase("false theme: the solution does not show {theme}", theme=repr(theme))
