"""Where a book's files go, checked before any work is done."""

from pathlib import Path
from typing import NamedTuple

from generator.books.planning.plan import Form, Plan
from puzzles.errors import InputError
from puzzles.files import real_path

RECORDS_SUFFIX = ".puzzles.jsonl"


class BookPaths(NamedTuple):
    book: Path
    cover: Path | None
    records: Path


def is_epub(path: Path) -> bool:
    return path.suffix.lower() == ".epub"


def plan_paths(plan: Plan, out: Path, cover: Path | None) -> BookPaths:
    require_suffix(out, *([".pdf", ".epub"] if plan.form is Form.BOOK else [".pdf"]))
    if cover:
        require_suffix(cover, ".pdf")
        if not plan.printing.is_wanted or is_epub(out) or plan.form is not Form.BOOK:
            raise InputError("a cover wraps the print edition: add --print, and write a PDF book")
        if real_path(cover) == real_path(out):
            raise InputError("the cover and the book need a file each")
    records = out.with_suffix(RECORDS_SUFFIX)
    if real_path(records) in map(real_path, plan.wanted.exclude):
        raise InputError(f"{records} is excluded, and would be overwritten: name this book anew")
    return BookPaths(out, cover, records)


def require_suffix(path: Path, *suffixes: str) -> None:
    if path.suffix.lower() not in suffixes:
        raise InputError(f"cannot write {path}: the name must end in {' or '.join(suffixes)}")
    if not real_path(path).parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")
