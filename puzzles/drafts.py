"""A setter's drafts, from whatever they typed or saved, and written so as to be typed again."""

import json
import os
import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from puzzles.byline import Byline, byline_fields
from puzzles.errors import InputError
from puzzles.files import STANDARD_STREAM, display_name, read_text
from puzzles.games import GAMES
from puzzles.public import is_json
from puzzles.record import Problem
from puzzles.record_files import JSON_START, held, parse_records, require_record_of, table_header
from puzzles.schema import Schema
from puzzles.two_player.record import TwoPlayerDraft

#: No position ends in one of these.
_FILE_TYPES = (".txt", ".json", ".jsonl", ".csv", ".tsv")
#: So that JSON with something before it gets the errors of JSON.
_OBJECT_LINE = re.compile(r'^[ \t]*+\{\s*+"', re.MULTILINE)


class _Signature(Schema):
    title: str | None = None
    author: str | None = None


class Submission(NamedTuple):
    #: What the game's `Problem.parse_draft` gives.
    draft: Any
    byline: Byline

    def amended(self, title: str | None, author: str | None, win_in: int | None) -> "Submission":
        """With each that is not None in place of its own."""
        byline = Byline.typed(
            self.byline.title if title is None else title,
            self.byline.author if author is None else author,
        )
        if win_in is None:
            return Submission(self.draft, byline)
        if not isinstance(self.draft, TwoPlayerDraft):
            raise InputError(f"a {GAMES[self.draft.game].title} puzzle has no win_in")
        fields = {"position": self.draft.position, "win_in": win_in}
        return Submission(GAMES[self.draft.game].problem.parse_draft(fields), byline)


def parse_submission(game: str, fields: object) -> Submission:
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
    draft = GAMES[game].problem.parse_draft(fields | {"game": game})
    return Submission(draft, Byline(signed["setter_title"], signed["author"]))


def read_submissions(game: str, given: str | Path) -> list[Submission]:
    """From a position, JSON, or the file or standard input that is named."""
    if not str(given).strip():
        raise InputError("the draft is empty")
    if isinstance(given, str) and not _names_file(game, given):
        if is_json(given):
            return _records_in(game, given.removeprefix("\ufeff"), "the text")
        return _of_positions(game, [GAMES[game].rules.parse_position(given)])
    text, source = read_text(given), display_name(given)
    if JSON_START.match(text) or table_header(text) or _OBJECT_LINE.search(text):
        return _records_in(game, text, source)
    if not GAMES[game].is_two_player:
        raise InputError(
            f"{source} holds no draft: write a {GAMES[game].title} problem as JSON, "
            f"with fields from among {', '.join(_stated_fields(game))}"
        )
    return _of_positions(game, held(GAMES[game].rules.each_position(text, source), source))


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
    return fields | {"win_in": draft.win_in} if isinstance(draft, TwoPlayerDraft) else fields


def drawable(draft: Any) -> Problem:
    """A problem that looks as the draft does."""
    if isinstance(draft, Problem):
        return draft
    return GAMES[draft.game].problem.parse({"position": draft.position, "win_in": 1})


def _stated_fields(game: str) -> list[str]:
    return [name for name in GAMES[game].problem.model_fields if name not in Problem.model_fields]


def _records_in(game: str, text: str, source: str) -> list[Submission]:
    records = parse_records([text], source, partial(parse_submission, game))
    return held((submission for _, submission in records), source)


def _of_positions(game: str, positions: Iterable[Any]) -> list[Submission]:
    return [parse_submission(game, {"position": position}) for position in positions]
