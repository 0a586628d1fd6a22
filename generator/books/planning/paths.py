"""Where a book's files go, checked before any work is done."""

from pathlib import Path
from typing import NamedTuple

from generator.books.planning.plan import Plan
from puzzles.errors import InputError
from puzzles.files import real_path


class BookPaths(NamedTuple):
    book: Path
    cover: Path | None
    records: Path


def is_epub(path: Path) -> bool:
    return path.suffix.lower() == ".epub"


def plan_paths(plan: Plan, out: Path, cover: Path | None) -> BookPaths:
    for_print = plan.printing.is_wanted
    require_suffix(out, *([".pdf"] if for_print else [".pdf", ".epub"]))
    if cover:
        require_suffix(cover, ".pdf")
        if not for_print:
            raise InputError("a cover wraps the print edition: add --print")
        if real_path(cover) == real_path(out):
            raise InputError("the cover and the book need a file each")
    records = out.with_suffix(".puzzles.jsonl")
    if real_path(records) in map(real_path, plan.wanted.exclude):
        raise InputError(f"{records} is excluded, and would be overwritten: name this book anew")
    return BookPaths(out, cover, records)


def require_suffix(path: Path, *suffixes: str) -> None:
    if path.suffix.lower() not in suffixes:
        raise InputError(f"cannot write {path}: the name must end in {' or '.join(suffixes)}")
    if not real_path(path).parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")
