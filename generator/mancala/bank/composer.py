"""The composer of bank puzzles. Only making them needs OR-Tools, so that is imported late."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from generator.findings import Flaw, Proof, Repair
from generator.games import Composer, Request
from generator.mancala.bank.explanation import explanation
from generator.mancala.bank.flaws import draft_flaws
from generator.mancala.bank.grading import grade_of, score_of
from generator.mancala.bank.hints import hints
from generator.mancala.bank.proving import (
    every_turn,
    problem_faults,
    prove,
    solution_faults,
    twin_of,
)
from generator.mancala.bank.repairs import draft_repairs
from generator.mancala.bank.requests import targets_for
from generator.mancala.bank.sources import studies
from generator.mancala.bank.study import BankStudy, turn_written
from generator.mancala.bank.themes import THEMES, themes_of
from generator.mancala.both_rules import under_other_rule
from generator.notes import Answers, Note
from generator.two_player.faults import unsound
from puzzles.errors import InputError
from puzzles.language import Phrase, joined, phrase
from puzzles.mancala.draft import ANY, MancalaDraft
from puzzles.mancala.position import Position
from puzzles.mancala.record import MancalaAttempt, MancalaProblem, MancalaPuzzle
from puzzles.record import Difficulty
from solver.deadline import NO_DEADLINE, Deadline
from solver.mancala.banking import best_turns, load_kernel
from solver.mancala.referee import REFEREE

#: A page judges any other turn by counting what it stores.
MOST_VERDICTS = 60


class BankComposer(Composer[MancalaProblem, MancalaPuzzle, MancalaAttempt]):
    def check_request(self, request: Request) -> None:
        targets_for(request)

    def candidate(self, request: Request, random: Random) -> MancalaPuzzle | None:
        variant, grade = random.choice(targets_for(request))
        for study in studies(variant, grade, request.tag, random):
            if (not request.tag or THEMES[request.tag].is_shown(study)) and grade_of(
                study
            ) is grade:
                return _proved(study.position, study.key.gain, NO_DEADLINE)
        return None

    def verify(self, puzzle: MancalaPuzzle, deadline: Deadline) -> Proof:
        return prove(puzzle, deadline)

    def complete(self, problem: MancalaProblem, deadline: Deadline) -> MancalaPuzzle:
        return _proved(problem.position, problem.bank, deadline)

    def flaws(self, draft: MancalaDraft, deadline: Deadline) -> Iterator[Flaw]:
        return draft_flaws(draft, deadline)

    def record_of(self, draft: MancalaDraft, deadline: Deadline) -> MancalaPuzzle:
        return _proved(draft.position, None if draft.bank == ANY else draft.bank, deadline)

    def repairs(self, draft: MancalaDraft, deadline: Deadline) -> Iterator[Repair]:
        return draft_repairs(draft, lambda position: _proved(position, None, deadline), deadline)

    def explain(self, puzzle: MancalaPuzzle, deadline: Deadline) -> list[Note]:
        return explanation(_study(puzzle, deadline))

    def commentary(
        self, puzzle: MancalaPuzzle, deadline: Deadline
    ) -> tuple[list[Note], list[Note]]:
        """The hints but the one that gives the key away, and the explanation."""
        study = _study(puzzle, deadline)
        return hints(study)[:-1], explanation(study)

    def hints(
        self, puzzle: MancalaPuzzle, attempt: MancalaAttempt | None, deadline: Deadline
    ) -> list[Note]:
        """After a wrong turn, they are for the one that should have been played instead."""
        played = puzzle.play(attempt.moves if attempt else ())
        study = _study(puzzle, deadline)
        if not played:
            return hints(study)
        if played[0].move == study.key.move:
            raise InputError(phrase("these moves solve the puzzle, so there is nothing to hint at"))
        take_back = phrase("Take back {move}.", move=played[0].move)
        return [
            note.model_copy(update={"text": joined(take_back, note.text)}) for note in hints(study)
        ]

    def answers(self, puzzle: MancalaPuzzle, deadline: Deadline) -> Answers:
        study, verdicts = _study(puzzle, deadline), {}
        for turn in (*islice(every_turn(puzzle.position, deadline), MOST_VERDICTS), study.key):
            attempt = MancalaAttempt(moves=(turn.move,))
            verdict = REFEREE.judge_by_search(puzzle, attempt, deadline)
            verdicts[REFEREE.key_of(puzzle, attempt)] = verdict
        return Answers(verdicts=verdicts, hints={"": hints(study)})

    def grade(self, puzzle: MancalaPuzzle, deadline: Deadline) -> Difficulty:
        return grade_of(_study(puzzle, deadline))

    def score(self, puzzle: MancalaPuzzle, deadline: Deadline) -> float:
        return score_of(_study(puzzle, deadline), puzzle.difficulty)

    def why_not_daily(self, puzzle: MancalaPuzzle, deadline: Deadline) -> Phrase:
        twin = twin_of(puzzle)
        faults = problem_faults(best_turns(twin.position, deadline), twin.bank)
        if not (fault := next(faults, None) or next(solution_faults(twin), None)):
            return super().why_not_daily(puzzle, deadline)
        return phrase(
            "It does not suit the calendar, where a Kalah puzzle must hold under both capture "
            "rules. Under {rules} there is a fault: {fault}.",
            rules=str(twin.position.variant),
            fault=fault,
        )

    def warm_up(self) -> None:
        load_kernel()


def _study(puzzle: MancalaPuzzle, deadline: Deadline) -> BankStudy:
    """An explanation says that no other turn is as good, so that must be true."""
    faults = solution_faults(puzzle)
    if fault := next(faults, None) or _fault_of(puzzle.position, puzzle.bank, deadline):
        raise unsound(fault)
    return BankStudy(puzzle.position, puzzle.key_turn(), deadline)


def _fault_of(position: Position, bank: int | None, deadline: Deadline) -> Phrase | None:
    return next(problem_faults(best_turns(position, deadline), bank), None)


def _proved(position: Position, bank: int | None, deadline: Deadline) -> MancalaPuzzle:
    """Without a bank, it has whichever is right."""
    best = best_turns(position, deadline)
    if not best.gain:
        raise unsound(phrase("no turn adds a seed"))
    if fault := next(problem_faults(best, bank or best.gain), None):
        raise unsound(fault)
    study = BankStudy(position, turn_written(position, best.moves[0]), deadline)
    is_kalah = position.variant.is_kalah
    puzzle = MancalaPuzzle(
        position=position,
        bank=best.gain,
        difficulty=grade_of(study),
        themes=themes_of(study),
        solution=best.moves,
        both_rules=is_kalah and best_turns(under_other_rule(position), deadline) == best,
    ).published()
    if faults := prove(puzzle, deadline).faults:
        raise RuntimeError(f"{puzzle.statement()} failed its proof: {'; '.join(faults)}")
    return puzzle


BANK_COMPOSER = BankComposer()
