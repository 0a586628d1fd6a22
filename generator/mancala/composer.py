"""Mancala's composer, which hands each task to the composer of wins in N or to that of banks."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from generator.findings import Flaw, Proof, Repair
from generator.games import Composer, Request, RequestOption
from generator.mancala.bank.composer import BANK_COMPOSER
from generator.mancala.bank.themes import THEMES as BANK_THEMES
from generator.mancala.requests import THEME_GRADES
from generator.mancala.wins import WIN_COMPOSER
from generator.notes import Answers, Note
from puzzles.errors import InputError
from puzzles.language import Phrase
from puzzles.mancala.draft import MancalaDraft
from puzzles.mancala.record import GAME, MancalaAttempt, MancalaProblem, MancalaPuzzle
from puzzles.mancala.varieties import AVALANCHE, BANK, KALAH, OWARE
from puzzles.record import Difficulty
from solver.deadline import Deadline

Maker = Composer[Any, MancalaPuzzle, Any]

#: Who makes each variety, and how often it is drawn when the request leaves it open.
_MAKERS: dict[str, tuple[Maker, int]] = {
    KALAH: (WIN_COMPOSER, 9),
    OWARE: (WIN_COMPOSER, 4),
    BANK: (BANK_COMPOSER, 4),
    AVALANCHE: (BANK_COMPOSER, 3),
}


class MancalaComposer(Composer[MancalaProblem, MancalaPuzzle, MancalaAttempt]):
    def options(self) -> dict[str, RequestOption]:
        return WIN_COMPOSER.options()

    def check_request(self, request: Request) -> None:
        _varieties_for(request)

    def candidate(self, request: Request, random: Random) -> MancalaPuzzle | None:
        varieties = _varieties_for(request)
        if request.daily:
            # Those that have a weekday are made for it by name.
            varieties = [name for name in varieties if name in GAME.balanced_varieties] or varieties
        (variety,) = random.choices(varieties, [_MAKERS[name][1] for name in varieties])
        return _MAKERS[variety][0].candidate(replace(request, variety=variety), random)

    def verify(self, puzzle: MancalaPuzzle, deadline: Deadline) -> Proof:
        return _maker(puzzle).verify(puzzle, deadline)

    def complete(self, problem: MancalaProblem, deadline: Deadline) -> MancalaPuzzle:
        return _maker(problem).complete(problem, deadline)

    def flaws(self, draft: MancalaDraft, deadline: Deadline) -> Iterator[Flaw]:
        return _maker(draft).flaws(draft, deadline)

    def record_of(self, draft: MancalaDraft, deadline: Deadline) -> MancalaPuzzle:
        return _maker(draft).record_of(draft, deadline)

    def repairs(self, draft: MancalaDraft, deadline: Deadline) -> Iterator[Repair]:
        return _maker(draft).repairs(draft, deadline)

    def explain(self, puzzle: MancalaPuzzle, deadline: Deadline) -> list[Note]:
        return _maker(puzzle).explain(puzzle, deadline)

    def commentary(
        self, puzzle: MancalaPuzzle, deadline: Deadline
    ) -> tuple[list[Note], list[Note]]:
        return _maker(puzzle).commentary(puzzle, deadline)

    def hints(
        self, puzzle: MancalaPuzzle, attempt: MancalaAttempt | None, deadline: Deadline
    ) -> list[Note]:
        return _maker(puzzle).hints(puzzle, attempt, deadline)

    def answers(self, puzzle: MancalaPuzzle, deadline: Deadline) -> Answers:
        return _maker(puzzle).answers(puzzle, deadline)

    def grade(self, puzzle: MancalaPuzzle, deadline: Deadline) -> Difficulty:
        return _maker(puzzle).grade(puzzle, deadline)

    def why_not_daily(self, puzzle: MancalaPuzzle, deadline: Deadline) -> Phrase:
        return _maker(puzzle).why_not_daily(puzzle, deadline)

    def score(self, puzzle: MancalaPuzzle, deadline: Deadline) -> float:
        return _maker(puzzle).score(puzzle, deadline)

    def warm_up(self) -> None:
        WIN_COMPOSER.warm_up()
        BANK_COMPOSER.warm_up()


def _maker(task: MancalaProblem | MancalaDraft) -> Maker:
    return BANK_COMPOSER if task.bank else WIN_COMPOSER


def _varieties_for(request: Request) -> list[str]:
    """Those that could meet the request. Raises `InputError`, with each reason, if none could."""
    fitting, reasons = [], []
    for name in [request.variety] if request.variety else _varieties_meant(request):
        try:
            _MAKERS[name][0].check_request(replace(request, variety=name))
            fitting.append(name)
        except InputError as error:
            reasons.append(str(error))
    if not fitting:
        raise InputError("; ".join(dict.fromkeys(reasons)))
    return fitting


def _varieties_meant(request: Request) -> list[str]:
    """Leaving out those that are plainly not meant keeps a refusal short."""
    names = list(_MAKERS) if request.options.get("win_in") is None else [KALAH, OWARE]
    themed = [name for name in names if request.tag in THEME_GRADES.get(name, BANK_THEMES)]
    return themed or names


COMPOSER = MancalaComposer()
