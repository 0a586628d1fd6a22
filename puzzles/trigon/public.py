"""Trigon's checker and game files in the Python API, where problems and pieces may be text."""

import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from puzzles.arguments import as_flag, as_path, as_text, unusable
from puzzles.errors import InputError
from puzzles.public import as_record, with_plain_text
from puzzles.record_files import is_json
from puzzles.trigon.board import Cell
from puzzles.trigon.checking.checker import check_transcript
from puzzles.trigon.checking.picture import Backdrop
from puzzles.trigon.checking.report import Report
from puzzles.trigon.fields import LaidPiece
from puzzles.trigon.formats import blksgf
from puzzles.trigon.formats.json_pieces import parse_problem
from puzzles.trigon.formats.photo import Spot, parse_corners
from puzzles.trigon.formats.sources import load_content, load_problem, naming_file
from puzzles.trigon.pieces import Colour, Placement
from puzzles.trigon.record import TrigonProblem
from puzzles.trigon.transcript import Transcript
from puzzles.trigon.variants import FOUR_PLAYER, VARIANTS, Variant, variant_named

TrigonColour = Colour
#: Each piece as in a record, or like `red:p15,q15`. One text holds several, or a JSON list.
AnyPieces = Iterable[Placement | Mapping[str, Any] | str] | str
#: Given a file's content, the corners of a picture's board, and the problem that it answers.
GameReader = Callable[[str | bytes, Sequence[Spot] | None, TrigonProblem | None], Transcript]

_EXTENSIONS = (".blksgf", ".txt", ".json", ".jpg", ".jpeg", ".png", ".webp", ".heic")


def check_with(
    read: GameReader,
    draw_on_photo: Callable[..., str],
    content: object,
    corners_only: object,
    problem: object,
    corners: object,
) -> Report:
    """`trikuan.check`, which supplies what pictures need from the layer above."""
    asked, spots = None if problem is None else as_problem(problem), _as_corners(corners)
    loaded, game = _as_transcript(lambda loaded: read(loaded, spots, asked), content)
    flag = as_flag(corners_only, "corners_only")
    report = with_plain_text(check_transcript(game, corners_only=flag, problem=asked))
    on_photo = partial(draw_on_photo, content=loaded) if report.photo else None
    return report.drawn_on(Backdrop(asked or game.problem, on_photo))


def write_blksgf(
    moves: AnyPieces, variant: Variant | str = FOUR_PLAYER, set_up: AnyPieces = ()
) -> str:
    """A game as Pentobi reads it: the moves, after any pieces that are set up."""
    return blksgf.write_blksgf(
        _as_placements(moves, "moves"), _as_variant(variant), _as_placements(set_up, "set_up")
    )


def as_problem(value: object) -> TrigonProblem:
    """Text may also be the id of a stored puzzle."""
    if isinstance(value, TrigonProblem):
        return value
    if isinstance(value, str) and value.removeprefix("ladder-").isalnum():
        return load_problem(value)
    return as_record(value, "problem", parse_problem)


def _as_transcript(
    read: Callable[[str | bytes], Transcript], content: object
) -> tuple[str | bytes, Transcript]:
    if isinstance(content, os.PathLike):
        path = os.fspath(as_path(content, "content"))
        loaded = load_content(path)
        with naming_file(path):
            return loaded, read(loaded)
    if not isinstance(content, str | bytes):
        raise unusable(content, "content", "text, bytes or a Path")
    try:
        return content, read(content)
    except InputError as error:
        if isinstance(content, str) and content.lower().endswith(_EXTENSIONS):
            raise InputError(f"{error}: to check a file, give its name as a Path") from error
        raise


def _as_corners(corners: object) -> tuple[Spot, ...] | None:
    """Text, twelve numbers or six pairs."""
    if corners is None:
        return None
    if isinstance(corners, str):
        return parse_corners(corners)
    if not isinstance(corners, Iterable):
        raise unusable(corners, "corners", "six pairs of x and y")
    pairs = (
        each if isinstance(each, Iterable) and not isinstance(each, str) else [each]
        for each in corners
    )
    return parse_corners(" ".join(str(number) for pair in pairs for number in pair))


def _as_variant(value: object) -> Variant:
    if isinstance(value, Variant):
        return value
    if variant := variant_named(as_text(value, "variant")):
        return variant
    raise unusable(value, "variant", f"one of {', '.join(each.name for each in VARIANTS)}")


def _as_placements(pieces: object, name: str) -> Iterator[Placement]:
    if isinstance(pieces, str):
        try:
            pieces = json.loads(pieces) if is_json(pieces) else pieces.split()
        except (ValueError, RecursionError) as error:
            raise InputError(f"{name} is not valid JSON: {error}") from error
    if not isinstance(pieces, Iterable) or isinstance(pieces, Mapping):
        raise unusable(pieces, name, "a list of pieces")
    for index, piece in enumerate(pieces):
        try:
            laid = LaidPiece.parse(_fields_of(piece))
        except InputError as error:
            raise InputError(f"{name}[{index}]: {error}") from error
        yield Placement(laid.colour, laid.cells)


def _fields_of(piece: object) -> dict[str, object]:
    match piece.split(":") if isinstance(piece, str) else piece:
        case {"colour": colour, "cells": cells} | (colour, cells):
            if isinstance(cells, Iterable) and not isinstance(cells, str):
                cells = [str(cell) if isinstance(cell, Cell) else cell for cell in cells]
            return {"colour": colour, "cells": cells}
    raise unusable(piece, "a piece", "a colour and cells, such as 'red:p15,q15'")
