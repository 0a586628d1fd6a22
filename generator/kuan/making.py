"""From a request to a proved record."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from generator.games import Request
from generator.kuan.grading import grade, possible_grades
from generator.kuan.naturalness import looks_natural
from generator.kuan.proof import position_faults, prove
from generator.kuan.soundness import is_sound, study_of
from generator.kuan.sources import LATE_THEMES, SOURCES, STONES, sound_positions
from generator.kuan.study import Study
from generator.kuan.themes import possible_themes, shows, themes_of
from puzzles.errors import InputError, UndecidedError
from puzzles.kuan.record import KuanProblem, KuanPuzzle
from puzzles.kuan.rules import Position
from puzzles.kuan.symmetry import canonical
from solver.deadline import Deadline
from solver.kuan.analysis import Analyst
from solver.kuan.history import History, find_history
from solver.kuan.search import Search
from solver.kuan.strategy import LARGEST_STRATEGY
from solver.kuan.wording import listed

DEFAULT_SOURCE = "compose"

#: How often each N is drawn when the request leaves it open.
_SHARES = {1: 3, 2: 8, 3: 9, 4: 8, 5: 3, 6: 1}
_FEWEST_TRIES_WORTH_SHOWING = 3

# One candidate's limits, none of which depends on the clock.
_MOST_NODES = 1_500_000
_POSITIONS_WEIGHED = 80
_HISTORIES_SOUGHT = 8
_HISTORY_EFFORT = 0.3
_LARGEST_STRATEGY = 1500


def lengths_for(request: Request) -> list[int]:
    """Every N that could meet the request. Raises `InputError` if there is none."""
    win_in, source = request.options.get("win_in"), _source(request)
    if source not in SOURCES:
        raise InputError(f"the source must be {listed(list(SOURCES), 'or')}, not {source!r}")
    if win_in is not None and win_in not in STONES:
        raise InputError(f"puzzles are made for a win in 1 to {max(STONES)}, not in {win_in}")
    if win_in and request.tag and request.tag not in possible_themes(win_in):
        raise InputError(f"a win in {win_in} is too short for the theme {request.tag!r}")
    if win_in and request.difficulty and request.difficulty not in possible_grades(win_in):
        grades = listed(possible_grades(win_in), "or")
        raise InputError(f"a win in {win_in} is always {grades}, never {request.difficulty}")
    return [
        length
        for length in ([win_in] if win_in else STONES)
        if request.tag in (None, *possible_themes(length))
        and request.difficulty in (None, *possible_grades(length))
    ]


def make_candidate(request: Request, random: Random) -> KuanPuzzle | None:
    lengths = lengths_for(request)
    (win_in,) = random.choices(lengths, [_SHARES[length] for length in lengths])
    aims = [theme for theme in possible_themes(win_in) if win_in > 2 or theme not in LATE_THEMES]
    aim = request.tag or random.choice(aims)
    analyst = Analyst(Search(table_mb=8, use_book=False, max_nodes=_MOST_NODES))
    try:
        positions = sound_positions(_source(request), analyst, win_in, aim, random)
        for study in islice(_meeting(request, analyst, positions, win_in), _HISTORIES_SOUGHT):
            if history := find_history(study.position, effort=_HISTORY_EFFORT):
                return _proved(study, history, _LARGEST_STRATEGY)
    except UndecidedError:
        return None
    return None


def complete_problem(problem: KuanProblem, deadline: Deadline) -> KuanPuzzle:
    position, win_in = canonical(problem.position), problem.win_in
    analyst = Analyst.sized_for(position, deadline)
    if not is_sound(analyst, position, win_in):
        fault = next(
            position_faults(analyst, problem.position, win_in), "every main line has a dual"
        )
        raise InputError(f"this is not a sound puzzle: {fault}")
    history = find_history(position, deadline)
    if history is None:
        raise InputError("this is not a sound puzzle: no legal game leads to the position")
    return _proved(study_of(analyst, position, win_in), history)


def _source(request: Request) -> str:
    return request.options.get("source") or DEFAULT_SOURCE


def _meeting(
    request: Request, analyst: Analyst, positions: Iterable[Position], win_in: int
) -> Iterator[Study]:
    """Those of the sound positions that meet the request, by the cheapest tests first."""
    for position in islice(filter(looks_natural, positions), _POSITIONS_WEIGHED):
        if len(safe := analyst.safe_turns(position)) <= _FEWEST_TRIES_WORTH_SHOWING:
            continue
        if request.daily and len(list(islice(filter(analyst.turn_wins, safe), 2))) > 1:
            continue
        study = study_of(analyst, canonical(position), win_in)
        if request.tag and not shows(study, request.tag):
            continue
        if request.difficulty in (None, grade(study)):
            yield study


def _proved(study: Study, history: History, largest_strategy: int = LARGEST_STRATEGY) -> KuanPuzzle:
    puzzle = KuanPuzzle(
        position=study.position,
        win_in=study.win_in,
        difficulty=grade(study),
        themes=themes_of(study),
        only_win=not study.other_win,
        solution=tuple(turn.move for turn in study.line),
        history=history,
    ).published()
    if faults := prove(study.analyst, puzzle, largest_strategy).faults:
        raise RuntimeError(f"{puzzle.statement()} failed its proof: {'; '.join(faults)}")
    return puzzle
