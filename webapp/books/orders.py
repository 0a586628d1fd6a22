"""What the form asks for, and the jobs that make it in a worker."""

import secrets
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from generator.books.choosing.chapters import Chapter, arrange
from generator.books.choosing.chooser import Chooser
from generator.books.context import BuildContext
from generator.books.layout.manuscript import Manuscript
from generator.books.planning.plan import USUAL_WORKSHEET_COUNT, Plan
from generator.books.planning.planner import plan_book
from generator.books.planning.spec import Spec
from generator.books.writing.cover import make_cover
from generator.books.writing.epub import make_epub
from generator.books.writing.interior import set_book
from generator.books.writing.sheets import make_worksheet, preview_png
from puzzles.errors import InputError
from puzzles.language import Language, in_a_row, phrase
from puzzles.store import Store
from puzzles.typed import narrow
from solver.deadline import Deadline

MOST_PUZZLES = 100
USUAL_COUNT = 24

_PREVIEW_DOTS_PER_INCH = 110


class Product(StrEnum):
    BOOK = "book"
    WORKSHEET = "worksheet"
    EPUB = "epub"
    INTERIOR = "interior"
    COVER = "cover"

    @property
    def file_name(self) -> str:
        return "trikuan-book.epub" if self is Product.EPUB else f"trikuan-{self}.pdf"


LABELS = {
    Product.BOOK: phrase("Book"),
    Product.WORKSHEET: phrase("Worksheet"),
    Product.EPUB: phrase("E-book"),
    Product.INTERIOR: phrase("Pages for a printer"),
    Product.COVER: phrase("Cover for a printer"),
}


class Order(NamedTuple):
    product: Product
    plan: Plan
    chapters: Sequence[Chapter]


def new_seed() -> int:
    return secrets.randbelow(10**9)


def read_order(form: Mapping[str, str], store: Store, site: str, language: Language) -> Order:
    """Only the keys named here reach the spec, so a visitor can never name a file."""
    if (product := form.get("product", Product.BOOK)) not in list(Product):
        raise InputError(
            phrase("{field}: choose from {names}", field="product", names=in_a_row(*Product))
        )
    keys: dict[str, Any] = {
        name: form[name] for name in ("title", "author", "size", "difficulty") if form.get(name)
    }
    keys |= {name: bool(form.get(name)) for name in ("colour", "large_print")}
    usual_count = None if product == Product.WORKSHEET else USUAL_COUNT
    keys |= {
        "games": form.get("game") or (),
        "count": _number(form, "count", 1, MOST_PUZZLES) or usual_count,
        "seed": _number(form, "seed", 0, 10**18),
        "print": product in (Product.INTERIOR, Product.COVER),
        "site": site if form.get("codes") else "",
    }
    advice = phrase("Latin, Greek and Cyrillic letters will print")
    plan = plan_book(Spec.parse(keys), language, font_advice=advice)
    chooser = Chooser(plan.wanted, store, BuildContext(workers=None))
    choice = chooser.choose(plan.wanted.counts(USUAL_WORKSHEET_COUNT))
    return Order(Product(product), plan, arrange(plan.wanted, choice))


def make(order: Order, deadline: Deadline) -> bytes:
    manuscript, context = _set_to_work(order, deadline)
    if order.product is Product.WORKSHEET:
        return make_worksheet(manuscript)
    if order.product is Product.EPUB:
        return make_epub(manuscript)
    interior = set_book(manuscript, context)
    if order.product is Product.COVER:
        return make_cover(manuscript, interior.pages)
    return interior.pdf


def preview(order: Order, deadline: Deadline) -> bytes:
    """A picture of what the download holds, and of nothing else."""
    manuscript, context = _set_to_work(order, deadline)
    if order.product is Product.WORKSHEET:
        return make_worksheet(manuscript, dots_per_inch=_PREVIEW_DOTS_PER_INCH)
    if order.product is Product.COVER:
        # The spine depends on the page count, which only setting the book gives.
        pages = set_book(manuscript, context).pages
        return make_cover(manuscript, pages, dots_per_inch=_PREVIEW_DOTS_PER_INCH)
    return preview_png(manuscript, as_ebook=order.product is Product.EPUB)


def _set_to_work(order: Order, deadline: Deadline) -> tuple[Manuscript, BuildContext]:
    context = BuildContext(workers=None, deadline=deadline)
    return Manuscript(order.plan, order.chapters, context), context


def _number(form: Mapping[str, str], name: str, least: int, most: int) -> int | None:
    if not (text := narrow(form.get(name, "")).strip()):
        return None
    if not (text.isascii() and text.isdigit() and len(text) < 20 and least <= int(text) <= most):
        raise InputError(
            phrase(
                "{field}: give a whole number from {least} to {most}",
                field=name,
                least=least,
                most=most,
            )
        )
    return int(text)
