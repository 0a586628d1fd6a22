"""The courses. A lesson's page gives away its example, and never an exercise."""

from contextlib import suppress
from typing import Any, NamedTuple

from flask import Blueprint, abort, render_template, url_for
from markupsafe import Markup

from generator.learning.courses import COURSES, Course, Frame, Lesson
from puzzles.errors import StoreError
from puzzles.games import GAMES
from puzzles.language import phrase
from puzzles.store import Pool, Selection
from webapp.games import SITES
from webapp.languages.current import current_palette
from webapp.lookup import load_puzzle, require_pages
from webapp.pages.play import puzzle_page
from webapp.services import services

blueprint = Blueprint("learn", __name__)


class Exercise(NamedTuple):
    id: str
    link: str


@blueprint.app_template_global()
def taught_games() -> list[str]:
    return [game for game in SITES if game in COURSES]


@blueprint.app_template_filter()
def drawn(frame: Frame) -> Markup:
    return Markup(frame.draw(current_palette()))


@blueprint.get("/learn")
def first_course() -> str:
    return course(next(iter(taught_games() or SITES)))


@blueprint.get("/learn/<game>")
def course(game: str) -> str:
    course = _load_course(game)
    return render_template(
        "learn/course.html", game=GAMES[game], course=course, exercises=exercises_of(game)
    )


@blueprint.get("/learn/<game>/<lesson>")
def lesson(game: str, lesson: str) -> str:
    course, found = _load_lesson(game, lesson)
    return render_template(
        "learn/lesson.html",
        game=GAMES[game],
        course=course,
        lesson=found,
        exercises=exercises_of(game)[lesson],
    )


@blueprint.get("/learn/<game>/<lesson>/<puzzle>")
def exercise(game: str, lesson: str, puzzle: str) -> str:
    course, found = _load_lesson(game, lesson)
    exercises = exercises_of(game)[lesson]
    ids = [each.id for each in exercises]
    if puzzle not in ids:
        abort(404, phrase("That puzzle is not an exercise of this lesson."))
    return puzzle_page(
        load_puzzle(puzzle),
        url_for("play.puzzle", id=puzzle),
        template="learn/exercise.html",
        course=course,
        lesson=found,
        exercises=exercises,
        number=ids.index(puzzle) + 1,
    )


def _load_course(game: str) -> Course[Any]:
    require_pages(game)
    if game not in COURSES:
        abort(404, phrase("There is no course for {game}.", game=GAMES[game].title))
    return COURSES[game]


def _load_lesson(game: str, name: str) -> tuple[Course[Any], Lesson]:
    course = _load_course(game)
    if not (lesson := course.lesson_named(name)):
        abort(404, phrase("The {game} course has no such lesson.", game=GAMES[game].title))
    return course, lesson


def exercises_of(game: str) -> dict[str, list[Exercise]]:
    """By lesson, without any that this store lacks, has withdrawn or keeps for the calendar."""
    named = COURSES[game].exercises
    held = {id_ for ids in named.values() for id_ in ids}
    with suppress(StoreError):  # The lessons are still worth reading.
        held = services().store.holding(held, Selection(game, pool=Pool.OPEN))
    return {
        name: [
            Exercise(id_, url_for("learn.exercise", game=game, lesson=name, puzzle=id_))
            for id_ in ids
            if id_ in held
        ]
        for name, ids in named.items()
    }
