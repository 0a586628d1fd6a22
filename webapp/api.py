"""The game-neutral API: daily puzzles, attempts, hints and solutions."""

from functools import lru_cache
from typing import Any

from flask import Blueprint, Response, abort, current_app, jsonify, request, url_for

from generator.learning.courses import COURSES
from generator.notes import Answers, Note
from generator.sheets import review
from puzzles.dates import latest_today
from puzzles.errors import InputError, UndecidedError
from puzzles.games import GAMES, public_record
from puzzles.language import phrase
from puzzles.record import Attempt, Puzzle
from solver.games import REFEREES, Judgement, Verdict
from webapp import api_shapes, jobs
from webapp.api_shapes import Health, Hint, HintLevel, LessonLink
from webapp.daily import current_dates, read_day
from webapp.games import SITES
from webapp.languages.current import current_language
from webapp.lookup import load_day, load_puzzle, require_puzzles
from webapp.openapi import describe_api, documented
from webapp.pools import BusyError
from webapp.request_body import json_body
from webapp.services import Services, services

#: A date's puzzles and a puzzle's record never change once they have been given out.
UNCHANGING = {"Cache-Control": "public, max-age=86400"}
LINKED = {"problem": "From a book's link: the problem itself, for a puzzle that is not stored."}

blueprint = Blueprint("api", __name__)


@blueprint.get("/api/v1/daily/<date>")
@documented("A date's puzzles (YYYY-MM-DD), without their solutions", reply=api_shapes.daily)
def daily(date: str) -> Response:
    body = _final_daily_body(services(), date, latest_today(services().clock()))
    return Response(body, headers=UNCHANGING, content_type="application/json")


@lru_cache(maxsize=64)
def _final_daily_body(_site: Services, date: str, _today: object) -> bytes:
    day = load_day(date)
    records = {game: public_record(puzzle) for game, puzzle in day.puzzles.items()}
    reply = jsonify(date=day.date.isoformat(), **records)
    if not day.is_final:
        reply.cache_control.no_store = True
        abort(reply)  # It is sent as it is, and this cache keeps nothing.
    return reply.get_data()


@blueprint.get("/api/v1/puzzles/<id>")
@documented("A puzzle without its solution", reply=api_shapes.public_puzzle, query=LINKED)
def puzzle(id: str) -> tuple[dict[str, Any], dict[str, str]]:
    return public_record(load_puzzle(id)), UNCHANGING


@blueprint.post("/api/v1/puzzles/<id>/attempt")
@documented("Judge the play so far", body=api_shapes.attempt, reply=Judgement, query=LINKED)
def attempt(id: str) -> Response | dict[str, Any]:
    puzzle = load_puzzle(id)
    attempt = GAMES[puzzle.game].attempt.parse(json_body())
    key = REFEREES[puzzle.game].key_of(puzzle, attempt)
    if known := services().sheets.verdict(puzzle, current_language(), key):
        return Response(known, content_type="application/json")
    try:
        judgement = REFEREES[puzzle.game].judge_by_rules(puzzle, attempt)
        judgement = judgement or services().help_play(jobs.judge, puzzle, attempt)
    except UndecidedError:
        return {"verdict": Verdict.UNDECIDED, "reason": phrase("The solver ran out of time.")}
    return judgement.model_dump(exclude_none=True)


@blueprint.post("/api/v1/puzzles/<id>/hint")
@documented("A hint for the next step", body=api_shapes.hint_request, reply=Hint, query=LINKED)
def hint(id: str) -> dict[str, Any]:
    puzzle, body = load_puzzle(id), json_body()
    wanted = HintLevel.parse(body).level
    attempt_type = GAMES[puzzle.game].attempt
    has_begun = isinstance(body, dict) and not attempt_type.model_fields.keys().isdisjoint(body)
    attempt = attempt_type.parse(body) if has_begun else None
    notes: list[Note] = _hints_on_sheet(puzzle, attempt) or services().help_play(
        jobs.hints, puzzle, attempt
    )
    if not notes:
        raise InputError(phrase("there is nothing left to hint at"))
    level = min(wanted, len(notes))
    return Hint(**dict(notes[level - 1]), level=level, levels=len(notes)).model_dump()


@blueprint.get("/api/v1/puzzles/<id>/solution")
@documented("The whole record, and why its solution works", reply=api_shapes.solution, query=LINKED)
def solution(id: str) -> tuple[dict[str, Any], dict[str, str]]:
    puzzle = load_puzzle(id)
    sheet = services().sheets.at_hand(puzzle, current_language())
    return _solution(puzzle, sheet or services().help_play(review, puzzle)), UNCHANGING


@blueprint.get("/api/v1/puzzles/<id>/sheet.json")
@documented("The verdicts, hints and solution at once", reply=api_shapes.sheet, query=LINKED)
def sheet(id: str) -> Response:
    puzzle = load_puzzle(id)
    if not (sheet := services().sheets.of(puzzle, current_language())):
        blank = jsonify(**Answers().model_dump(), solution=None)
        blank.cache_control.no_store = True
        return blank
    answers = {name: sheet[name] for name in Answers.model_fields}
    reply = jsonify(**answers, solution=_solution(puzzle, sheet))
    # One release's scripts must not be given another's sheet.
    reply.cache_control.no_cache = True
    reply.add_etag()
    reply.make_conditional(request)
    return reply


def _hints_on_sheet(puzzle: Puzzle, attempt: Attempt | None) -> Any:
    if not (sheet := services().sheets.at_hand(puzzle, current_language())):
        return None
    return sheet["hints"].get(REFEREES[puzzle.game].key_of(puzzle, attempt) if attempt else "")


def _solution(puzzle: Puzzle, reviewed: dict[str, Any]) -> dict[str, Any]:
    return {
        "puzzle": puzzle.fields(),
        "explanation": reviewed["explanation"],
        "tags": puzzle.tags,
        "lesson": _lesson_link(puzzle, reviewed["lesson"]),
    }


def _lesson_link(puzzle: Puzzle, name: str | None) -> dict[str, Any] | None:
    """It comes with the solution, since a lesson's title would give the idea away."""
    if not name or puzzle.game not in SITES:
        return None
    lesson = COURSES[puzzle.game].lesson_named(name)
    assert lesson
    link = url_for("learn.lesson", game=puzzle.game, lesson=name)
    return LessonLink(name=name, title=lesson.title, summary=lesson.summary, link=link).model_dump()


@blueprint.get("/api/v1/openapi.json")
@documented("This description", reply=dict[str, Any])
def openapi() -> dict[str, Any]:
    if "openapi" not in current_app.extensions:
        current_app.extensions["openapi"] = describe_api(current_app)
    description: dict[str, Any] = current_app.extensions["openapi"]
    return description


@blueprint.get("/healthz")
@documented("Whether today's puzzles can be served, and the days in stock", reply=Health)
def health() -> tuple[dict[str, Any], dict[str, str]]:
    """One game out of stock is no failure, or a load balancer would take the others down too."""
    days = [read_day(day) for day in current_dates()]
    for day in days:
        require_puzzles(day)
    if services().solvers.is_broken:
        raise BusyError(phrase("the solver cannot start: the server's log says why"))
    stock = services().maintainer.days_in_stock
    health = Health(
        status="degraded" if any(day.awaited for day in days) else "ok",
        days_in_stock=min(stock.values(), default=0),
        days_in_stock_by_game=stock,
    )
    return health.model_dump(), {"Cache-Control": "no-store"}
