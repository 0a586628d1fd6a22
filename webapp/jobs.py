"""What game-neutral routes ask of the workers. Engines load there, on first use of a registry."""

import json
from collections.abc import Iterable

from generator import sheets
from generator.games import COMPOSERS
from generator.notes import Note
from puzzles.language import Language, said
from puzzles.record import Attempt, Problem, Puzzle
from solver.deadline import Deadline
from solver.games import REFEREES, Judgement


def warm_referees() -> None:
    for referee in REFEREES.values():
        referee.warm_up()


def warm_composers() -> None:
    for composer in COMPOSERS.values():
        composer.warm_up()


def judge(puzzle: Puzzle, attempt: Attempt, deadline: Deadline) -> Judgement:
    return REFEREES[puzzle.game].judge_by_search(puzzle, attempt, deadline)


def hints(puzzle: Puzzle, attempt: Attempt | None, deadline: Deadline) -> list[Note]:
    return COMPOSERS[puzzle.game].hints(puzzle, attempt, deadline)


def make_sheet(puzzle: Puzzle, language: Language, deadline: Deadline) -> str:
    return make_sheets(puzzle, [language], deadline)[language]


def make_sheets(
    puzzle: Puzzle, languages: Iterable[Language], deadline: Deadline
) -> dict[Language, str]:
    """One search serves them all."""
    sheet = sheets.make_sheet(puzzle, deadline)
    return {
        language: json.dumps(said(sheet, language), ensure_ascii=False, separators=(",", ":"))
        for language in languages
    }


def complete(problem: Problem, deadline: Deadline) -> Puzzle:
    puzzle: Puzzle = COMPOSERS[problem.game].complete(problem, deadline)
    return puzzle
