"""The API behind the composing page. It stores nothing."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response, url_for

from generator.composing import Examination, Suggestions
from generator.verifying import Soundness
from puzzles.byline import Byline
from puzzles.errors import UndecidedError
from puzzles.games import GAMES
from puzzles.language import as_sentence, in_a_row, listed, phrase, said
from puzzles.links import problem_token
from puzzles.record import Problem, Puzzle
from webapp.composing import jobs
from webapp.composing.quota import Quota
from webapp.composing.shapes import Proved, Repairs, Suggestion, Verdict, VerdictWanted, Work
from webapp.languages.current import current_language, current_palette
from webapp.lookup import require_game
from webapp.openapi import documented
from webapp.pools import SHORT_SECONDS, Result
from webapp.request_body import json_body
from webapp.services import services

#: A verdict follows each edit, so it is a short job, which never waits for a long one.
QUICK = Quota(SHORT_SECONDS, requests=24)
#: A setter who moves on cannot call a search back, and players' hard hints share its queue.
PATIENT = Quota(12, requests=4)

blueprint = Blueprint("composing_api", __name__, url_prefix="/api/v1/compose/<game>")


@blueprint.post("/verdict")
@documented("A draft's record if it is sound, or else its flaws", body=VerdictWanted, reply=Verdict)
def verdict(game: str) -> dict[str, Any]:
    require_game(game)
    work = VerdictWanted.parse(json_body())
    try:
        found = _run(jobs.verdict, game, work, PATIENT if work.patient else QUICK)
    except UndecidedError:
        found = Examination(Soundness.UNDECIDED, has_every_flaw=False)
    return Verdict(
        status=found.status,
        puzzle=_proved(found.puzzle) if found.puzzle else None,
        flaws=found.flaws,
        has_every_flaw=found.has_every_flaw,
    ).model_dump()


@blueprint.post("/repairs")
@documented("The smallest changes that make a draft sound, each proved", body=Work, reply=Repairs)
def repairs(game: str) -> dict[str, Any]:
    require_game(game)
    try:
        found = _run(jobs.repairs, game, Work.parse(json_body()), PATIENT)
    except UndecidedError:
        found = Suggestions(is_finished=False)
    suggestions = tuple(
        Suggestion(kind=kind, text=text, cells=cells, puzzle=_proved(puzzle))
        for kind, text, cells, puzzle in found.repairs
    )
    return Repairs(repairs=suggestions, is_finished=found.is_finished).model_dump()


@blueprint.post("/picture.svg")
@documented("A picture of a record's problem", body=dict[str, Any], reply="image/svg+xml")
def svg_picture(game: str) -> Response:
    return Response(_drawing(_problem(game)), mimetype="image/svg+xml")


@blueprint.post("/picture.png")
@documented("The same picture as PNG, under its task", body=dict[str, Any], reply="image/png")
def png_picture(game: str) -> Response:
    problem = _problem(game)
    task = str(said(problem.task_phrase(), current_language()))
    return Response(services().solvers.run(jobs.png, _drawing(problem), task), mimetype="image/png")


def _run(job: Callable[..., Result], game: str, work: Work, quota: Quota) -> Result:
    draft = GAMES[game].problem.parse_draft(work.draft)
    byline = Byline.typed(work.title, work.author)
    with quota.place():
        return services().solvers.run(job, draft, byline, seconds=quota.seconds)


def _proved(puzzle: Puzzle) -> Proved:
    record = puzzle.fields()
    task = in_a_row(puzzle.title_phrase(), puzzle.difficulty.label)
    titles = (GAMES[puzzle.game].tags[tag].title for tag in puzzle.tags)
    # A puzzle may be named after its kind.
    if tags := [title for title in titles if title not in puzzle.title()]:
        task = phrase("{task}: {themes}", task=task, themes=listed(tags))
    return Proved(
        record=record,
        summary=as_sentence(task),
        moves=tuple(map(_as_move, record["solution"])),
        link=url_for("play.puzzle", id=puzzle.id, problem=problem_token(puzzle)),
    )


def _as_move(step: str | dict[str, str]) -> str:
    """A record has a turn as text, and a piece as its colour and its cells."""
    return step if isinstance(step, str) else ":".join(step.values())


def _problem(game: str) -> Problem:
    require_game(game)
    return GAMES[game].problem.parse(json_body())


def _drawing(problem: Problem) -> str:
    return problem.draw(current_palette())
