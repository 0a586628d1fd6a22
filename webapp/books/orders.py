"""An order for a book or the like, and the jobs that make it in a worker."""

from enum import StrEnum
from typing import NamedTuple

from generator.books.choosing.chapters import Chapter
from generator.books.context import BuildContext
from generator.books.layout.manuscript import Manuscript
from generator.books.planning.plan import Plan
from generator.books.writing import previews
from generator.books.writing.cover import make_cover
from generator.books.writing.interior import set_book
from generator.books.writing.table import make_cards, make_mats
from generator.books.writing.typst_cache import TypstCache
from generator.books.writing.worksheet import make_worksheet
from solver.deadline import Deadline

#: Setting more takes seconds, and most of the memory that a worker may have.
_FEW_PUZZLES = 12
_COVER_DOTS_PER_INCH = 130
MOST_PREVIEW_PAGES = len(previews.BOOK_PAGES)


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
            return MOST_PREVIEW_PAGES
        return 1 if self is Product.COVER else 2


class Order(NamedTuple):
    product: Product
    plan: Plan
    chapters: tuple[Chapter, ...]
    #: Which of its product's pages a preview shows, from 1.
    page: int = 1

    @property
    def is_large(self) -> bool:
        return sum(len(chapter.puzzles) for chapter in self.chapters) > _FEW_PUZZLES


def make(order: Order, deadline: Deadline) -> bytes:
    manuscript, context = _set_to_work(order, deadline)
    if order.product is Product.WORKSHEET:
        return make_worksheet(manuscript)
    if order.product is Product.EPUB:
        from generator.books.writing.epub import make_epub

        return make_epub(manuscript, context)
    if order.product in (Product.CARDS, Product.MATS):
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
    TypstCache.is_sparing = True
    context = BuildContext(workers=None, deadline=deadline)
    return Manuscript(order.plan, order.chapters, context), context
