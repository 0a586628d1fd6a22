"""A setter's drafts, from whatever they typed or saved, and written so as to be typed again."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from puzzles.byline import Byline, byline_fields
from puzzles.errors import InputError
from puzzles.files import STANDARD_STREAM, display_name, read_text
from puzzles.games import GAMES
from puzzles.record import Problem
from puzzles.record_files import (
    JSON_START,
    held,
    is_json,
    parse_records,
    require_record_of,
    table_header,
)
from puzzles.schema import Schema
from puzzles.two_player.record import TwoPlayerDraft, TwoPlayerProblem

#: No position ends in one of these.
_FILE_TYPES = (".txt", ".json", ".jsonl", ".csv", ".tsv")
#: So that JSON with something before it gets the errors of JSON.
_OBJECT_LINE = re.compile(r'^[ \t]*+\{\s*+"', re.MULTILINE)

#: What to ask of a draft in place of its own task, such as `win_in`. None counts as absent.
Task = Mapping[str, object]
_OWN_TASK: Task = MappingProxyType({})


class _Signature(Schema):
    title: str | None = None
    author: str | None = None


class Submission(NamedTuple):
    #: What the game's `Problem.parse_draft` gives.
    draft: Any
    byline: Byline

    def amended(self, title: str | None, author: str | None) -> "Submission":
        """With each that is not None in place of its own."""
        byline = Byline.typed(
            self.byline.title if title is None else title,
            self.byline.author if author is None else author,
        )
        return Submission(self.draft, byline)


def other_tasks(game: str) -> Mapping[str, str]:
    """The fields that the game's drafts may have in place of `win_in`, with their meanings."""
    problem = GAMES[game].problem
    return problem.other_tasks if issubclass(problem, TwoPlayerProblem) else {}


def parse_submission(game: str, fields: object, task: Task = _OWN_TASK) -> Submission:
    """From a problem's fields or a whole record's, which may stand under `puzzle`."""
    if isinstance(fields, dict) and isinstance(fields.get("puzzle"), dict):
        is_own = any(name in fields for name in _stated_fields(game))
        fields = fields if is_own else fields["puzzle"]
    require_record_of(game, fields)
    if not isinstance(fields, dict):
        raise InputError("a draft is a JSON object")
    if "solution" not in fields:
        # Only a whole record may have fields of its own under such names, or be cut to fit.
        signature = _Signature.parse(fields)
        Byline.typed(signature.title or "", signature.author or "")
    signed = byline_fields(fields)
    draft = GAMES[game].problem.parse_draft(_with_task(game, fields, task) | {"game": game})
    return Submission(draft, Byline(signed["setter_title"], signed["author"]))


def read_submissions(game: str, given: str | Path, task: Task = _OWN_TASK) -> list[Submission]:
    """From a position, JSON, or the file or standard input that is named."""
    if not str(given).strip():
        raise InputError("the draft is empty")
    if isinstance(given, str) and not _names_file(game, given):
        if is_json(given):
            return _records_in(game, given.removeprefix("\ufeff"), "the text", task)
        return _of_positions(game, [GAMES[game].rules.parse_position(given)], task)
    text, source = read_text(given), display_name(given)
    if JSON_START.match(text) or table_header(text) or _OBJECT_LINE.search(text):
        return _records_in(game, text, source, task)
    if not GAMES[game].is_two_player:
        raise InputError(
            f"{source} holds no draft: write a {GAMES[game].title} problem as JSON, "
            f"with fields from among {', '.join(_stated_fields(game))}"
        )
    return _of_positions(game, held(GAMES[game].rules.each_position(text, source), source), task)


def _with_task(game: str, fields: dict[str, Any], task: Task) -> dict[str, Any]:
    if not (asked := {name: value for name, value in task.items() if value is not None}):
        return fields
    known = ["win_in", *other_tasks(game)] if GAMES[game].is_two_player else []
    if unknown := [name for name in asked if name not in known]:
        raise InputError(f"a {GAMES[game].title} puzzle has no {unknown[0]}")
    return fields | dict.fromkeys(known) | asked


def _names_file(game: str, text: str) -> bool:
    """A missing file must not be taken for a malformed position."""
    if text == STANDARD_STREAM or os.path.lexists(text):
        return True
    if is_json(text):
        return False
    return not GAMES[game].is_two_player or text.lower().endswith(_FILE_TYPES)


def draft_text(problem: Problem) -> str:
    """The least that `read_submissions` needs: a position, or else the problem's JSON."""
    stated = problem.model_dump(mode="json", include=set(_stated_fields(problem.game)))
    if stated.keys() == {"position", "win_in"}:
        return str(stated["position"])
    return json.dumps(stated, separators=(",", ":"))


def draft_fields(draft: Any) -> dict[str, Any]:
    fields = drawable(draft).model_dump(mode="json", exclude={"format"})
    return fields | draft.task() if isinstance(draft, TwoPlayerDraft) else fields


def drawable(draft: Any) -> Problem:
    """A problem that looks as the draft does."""
    if isinstance(draft, Problem):
        return draft
    return GAMES[draft.game].problem.parse(
        {"position": draft.position} | dict.fromkeys(draft.task(), 1)
    )


def _stated_fields(game: str) -> list[str]:
    return [name for name in GAMES[game].problem.model_fields if name not in Problem.model_fields]


def _records_in(game: str, text: str, source: str, task: Task) -> list[Submission]:
    records = parse_records([text], source, partial(parse_submission, game, task=task))
    return held((submission for _, submission in records), source)


def _of_positions(game: str, positions: Iterable[Any], task: Task) -> list[Submission]:
    return [parse_submission(game, {"position": position}, task) for position in positions]
