"""Proving a Kuan record: by the plain rules, then by the search, then by the CP-SAT audit."""

from collections.abc import Iterator

from generator.games import Proof
from generator.kuan.soundness import FEWEST_TRIES
from generator.kuan.study import Study
from generator.kuan.themes import shows
from puzzles.errors import IllegalMoveError, UndecidedError
from puzzles.kuan.record import KuanPuzzle
from puzzles.kuan.rules import START, Position, play_line
from puzzles.kuan.themes import THEMES
from solver.kuan.analysis import Analyst
from solver.kuan.audit import find_gap
from solver.kuan.strategy import LARGEST_STRATEGY, winning_strategy
from solver.kuan.wording import counted, listed


def prove(analyst: Analyst, puzzle: KuanPuzzle, largest_strategy: int = LARGEST_STRATEGY) -> Proof:
    """Raises `UndecidedError` at a limit, unless a fault has been found by then."""
    faults = [*_history_faults(puzzle), *_unknown_themes(puzzle)]
    line_faults = list(_solution_faults(puzzle))
    try:
        search_faults = list(position_faults(analyst, puzzle.position, puzzle.win_in))
        if not search_faults and not line_faults:
            study = Study(analyst, puzzle.position, play_line(puzzle.position, puzzle.solution))
            search_faults = list(_main_line_faults(study, puzzle.win_in)) or list(
                _false_claims(puzzle, study)
            )
    except UndecidedError:
        if not faults and not line_faults:
            raise
        return Proof((*line_faults, *faults), ("rules",))
    if search_faults or line_faults or faults:
        return Proof((*search_faults, *line_faults, *faults), ("rules", "search"))
    return Proof(tuple(_audit(study, largest_strategy)), ("rules", "search", "cpsat"))


def position_faults(analyst: Analyst, position: Position, win_in: int) -> Iterator[str]:
    """What is wrong with the problem itself, whatever main line is given."""
    fastest = analyst.fastest_win(position, win_in)
    if fastest is None:
        yield f"wrong N: the mover cannot force a win in {win_in}"
        return
    if fastest < win_in:
        yield f"wrong N: the position is a win in {fastest}, not in {win_in}"
        return
    keys = [turn.move for turn in analyst.best_turns(position, win_in)]
    if len(keys) > 1:
        yield f"there is a second key: {listed(keys)} each win in {win_in}"
    if win_in > 1 and (tries := len(analyst.safe_turns(position)) - 1) < FEWEST_TRIES:
        yield (
            f"too few tries: besides the key there must be {counted(FEWEST_TRIES, 'first move')} "
            f"that do not lose at once, and the position has {tries}"
        )


def _history_faults(puzzle: KuanPuzzle) -> Iterator[str]:
    try:
        turns = play_line(START, puzzle.history)
    except IllegalMoveError as error:
        yield f"the history is not a legal game: {error}"
        return
    reached = turns[-1].after if turns else START
    if reached != puzzle.position:
        yield f"the history leads to {reached}, not to the puzzle's position"


def _unknown_themes(puzzle: KuanPuzzle) -> Iterator[str]:
    return (
        f"{theme[:40]!r} is not a known theme" for theme in puzzle.themes if theme not in THEMES
    )


def _solution_faults(puzzle: KuanPuzzle) -> Iterator[str]:
    try:
        turns = play_line(puzzle.position, puzzle.solution)
    except IllegalMoveError as error:
        yield f"the solution is not a legal line: {error}"
        return
    if not turns or not turns[-1].win:
        yield "the solution stops short of a win"
    elif len(turns) % 2 == 0:
        yield f"the solution ends with a win for the defender, by {turns[-1].move}"


def _main_line_faults(study: Study, win_in: int) -> Iterator[str]:
    """Only the first, as later moves follow from it. A line of the wrong length always has one."""
    analyst = study.analyst
    for index, turn in enumerate(study.line[:-1]):
        moves_left, place = win_in - index // 2, f"move {index + 1} of the solution"
        if index % 2:
            if analyst.survives(turn, moves_left - 2):
                continue
            yield f"weak defence: {turn.move}, {place}, does not resist longest"
            return
        fastest = [best.move for best in analyst.best_turns(study.before(index), moves_left)]
        if turn.move not in fastest:
            yield f"{turn.move}, {place}, does not force a win in {moves_left}"
            return
        if len(fastest) > 1:
            yield f"dual in the main line: at {place}, {listed(fastest)} are equally fast"
            return


def _false_claims(puzzle: KuanPuzzle, study: Study) -> Iterator[str]:
    if puzzle.only_win and study.other_win:
        yield f"only_win is claimed, but {study.other_win.move} also wins, more slowly"
    for theme in puzzle.themes:
        if theme in THEMES and not shows(study, theme):
            yield f"false theme: the solution does not show {theme!r}"


def _audit(study: Study, largest_strategy: int) -> Iterator[str]:
    analyst, position, win_in = study.analyst, study.position, study.win_in
    strategy = winning_strategy(analyst, position, study.key, win_in, largest_strategy)
    if gap := find_gap(position, win_in, strategy, analyst.deadline):
        yield (
            "the search and the audit disagree, which is a bug in Trikuan: "
            f"the search claims a winning strategy, but {gap}"
        )
