"""What the form asks for, and the jobs that make it in a worker."""

import secrets
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from generator.books.choosing.chapters import Chapter, arrange
from generator.books.choosing.chooser import Chooser
from generator.books.context import BuildContext
from generator.books.layout.manuscript import Manuscript
from generator.books.planning.plan import USUAL_MAT_COUNT, USUAL_WORKSHEET_COUNT, Form, Plan
from generator.books.planning.planner import plan_book
from generator.books.planning.spec import Spec
from generator.books.writing import previews
from generator.books.writing.cover import make_cover
from generator.books.writing.interior import set_book
from generator.books.writing.sheets import make_worksheet
from generator.books.writing.table import make_cards, make_mats
from puzzles.errors import InputError
from puzzles.language import Language, in_a_row, phrase
from puzzles.store import Store
from puzzles.typed import narrow
from solver.deadline import Deadline

MOST_PUZZLES = 100
USUAL_COUNT = 24

_COVER_DOTS_PER_INCH = 130
_MOST_PREVIEW_PAGES = len(previews.BOOK_PAGES)


class Product(StrEnum):
    BOOK = "book"
    WORKSHEET = "worksheet"
    CARDS = "cards"
    MATS = "mats"
    EPUB = "epub"
    INTERIOR = "interior"
    COVER = "cover"

    @property
    def file_name(self) -> str:
        return "trikuan-book.epub" if self is Product.EPUB else f"trikuan-{self}.pdf"

    @property
    def preview_pages(self) -> int:
        if self in (Product.BOOK, Product.EPUB, Product.INTERIOR):
            return _MOST_PREVIEW_PAGES
        return 1 if self is Product.COVER else 2


LABELS = {
    Product.BOOK: phrase("Book"),
    Product.WORKSHEET: phrase("Worksheet"),
    Product.CARDS: phrase("Challenge cards"),
    Product.MATS: phrase("Trigon mats"),
    Product.EPUB: phrase("E-book"),
    Product.INTERIOR: phrase("Pages for a printer"),
    Product.COVER: phrase("Cover for a printer"),
}
_FORMS = {Product.CARDS: Form.CARDS, Product.MATS: Form.MATS}
_USUAL_COUNTS = {Product.WORKSHEET: None, Product.MATS: USUAL_MAT_COUNT}


class Order(NamedTuple):
    product: Product
    plan: Plan
    chapters: Sequence[Chapter]
    #: Which of its product's pages a preview shows, from 1.
    page: int = 1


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
    product = Product(product)
    usual_count = _USUAL_COUNTS.get(product, USUAL_COUNT)
    if product is Product.MATS:
        keys["side_mm"] = form.get("side_mm", "").strip() or None
    keys |= {
        "games": form.get("game") or (),
        "count": _number(form, "count", 1, MOST_PUZZLES) or usual_count,
        "seed": _number(form, "seed", 0, 10**18),
        "print": product in (Product.INTERIOR, Product.COVER),
        "site": site if form.get("codes") else "",
    }
    advice = phrase("Latin, Greek and Cyrillic letters will print")
    plan = plan_book(
        Spec.parse(keys), language, font_advice=advice, form=_FORMS.get(product, Form.BOOK)
    )
    chooser = Chooser(plan.wanted, store, BuildContext(workers=None))
    choice = chooser.choose(plan.wanted.counts(USUAL_WORKSHEET_COUNT))
    # A page may have been asked for before the product was changed.
    page = min(_number(form, "page", 1, _MOST_PREVIEW_PAGES) or 1, product.preview_pages)
    return Order(product, plan, arrange(plan.wanted, choice), page)


def make(order: Order, deadline: Deadline) -> bytes:
    manuscript, context = _set_to_work(order, deadline)
    if order.product is Product.WORKSHEET:
        return make_worksheet(manuscript)
    if order.product is Product.EPUB:
        from generator.books.writing.epub import make_epub

        return make_epub(manuscript, context)
    if order.product in _FORMS:
        return (make_cards if order.product is Product.CARDS else make_mats)(
            manuscript, context
        ).pdf
    interior = set_book(manuscript, context)
    if order.product is Product.COVER:
        return make_cover(manuscript, interior.pages)
    return interior.pdf


def preview(order: Order, deadline: Deadline) -> bytes:
    """A picture of a page that the download holds."""
    manuscript, context = _set_to_work(order, deadline)
    if order.product is Product.COVER:
        # The spine depends on the page count, which only setting the book gives.
        pages = set_book(manuscript, context).pages
        return make_cover(manuscript, pages, dots_per_inch=_COVER_DOTS_PER_INCH)
    if order.product is Product.WORKSHEET:
        return previews.worksheet_page(manuscript, order.page - 1)
    if order.product is Product.CARDS:
        return previews.cards_page(manuscript, order.page - 1)
    if order.product is Product.MATS:
        return previews.mats_page(manuscript, order.page - 1)
    return previews.book_page(manuscript, order.page - 1, as_ebook=order.product is Product.EPUB)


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
