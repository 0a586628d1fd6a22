"""Reading the form and choosing its puzzles. This needs the store, which workers never load."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from generator.books.choosing.chapters import arrange
from generator.books.choosing.chooser import Chooser
from generator.books.context import BuildContext
from generator.books.planning.plan import USUAL_MAT_COUNT, USUAL_WORKSHEET_COUNT, Form
from generator.books.planning.planner import plan_book
from generator.books.planning.spec import Spec
from puzzles.error_places import at_place, with_labels
from puzzles.errors import InputError
from puzzles.language import Language, in_a_row, phrase, phrase_in
from puzzles.store import Store
from puzzles.typed import narrow
from webapp.books.orders import MOST_PREVIEW_PAGES, Order, Product

MOST_PUZZLES = 100
USUAL_COUNT = 24

LABELS = {
    Product.BOOK: phrase("Book"),
    Product.WORKSHEET: phrase("Worksheet"),
    Product.CARDS: phrase("Challenge cards"),
    Product.MATS: phrase("Trigon mats"),
    Product.EPUB: phrase("E-book"),
    Product.INTERIOR: phrase("Pages for a printer"),
    Product.COVER: phrase("Cover for a printer"),
}
#: By the spec's keys, which errors name.
FIELD_LABELS = {
    "product": phrase("What to make"),
    "games": phrase_in("which game", "Game"),
    "difficulty": phrase("Difficulty"),
    "count": phrase("Number of puzzles"),
    "size": phrase("Page size"),
    "title": phrase_in("of a book", "Title"),
    "author": phrase("Author"),
}
_FORMS = {Product.CARDS: Form.CARDS, Product.MATS: Form.MATS}
_USUAL_COUNTS = {Product.WORKSHEET: None, Product.MATS: USUAL_MAT_COUNT}


def new_seed() -> int:
    return secrets.randbelow(10**9)


def read_order(form: Mapping[str, str], store: Store, site: str, language: Language) -> Order:
    """An error names its field as the form does."""
    try:
        return _order_from(form, store, site, language)
    except InputError as error:
        # What is said of a mat's size names it already.
        raise InputError(with_labels(str(error), FIELD_LABELS | {"side_mm": ""})) from error


def _order_from(form: Mapping[str, str], store: Store, site: str, language: Language) -> Order:
    """Only the keys named here reach the spec, so a visitor can never name a file."""
    if (product := form.get("product", Product.BOOK)) not in list(Product):
        raise InputError(
            at_place("product", phrase("choose from {names}", names=in_a_row(*Product)))
        )
    keys: dict[str, Any] = {
        name: form[name] for name in ("title", "author", "size", "difficulty") if form.get(name)
    }
    keys |= {name: bool(form.get(name)) for name in ("colour", "large_print")}
    product = Product(product)
    usual_count = _USUAL_COUNTS.get(product, USUAL_COUNT)
    if product is Product.MATS:
        keys["side_mm"] = form.get("side_mm", "").strip() or None
    game, _, variety = form.get("game", "").partition(":")
    count = _number(form, "count", 1, MOST_PUZZLES)
    keys |= {
        "games": game or (),
        "variety": variety or (),
        "count": count or usual_count,
        "seed": _number(form, "seed", 0, 10**18),
        "print": product in (Product.INTERIOR, Product.COVER),
        "site": site if form.get("codes") else "",
    }
    advice = phrase("Latin, Greek, Cyrillic and Japanese letters will print")
    plan = plan_book(
        Spec.parse(keys), language, font_advice=advice, form=_FORMS.get(product, Form.BOOK)
    )
    chooser = Chooser(plan.wanted, store, BuildContext(workers=None))
    # One grade of a small game may have fewer puzzles than a usual book.
    choice = chooser.choose(plan.wanted.counts(USUAL_WORKSHEET_COUNT), or_fewer=count is None)
    # A page may have been asked for before the product was changed.
    page = min(_number(form, "page", 1, MOST_PREVIEW_PAGES) or 1, product.preview_pages)
    # Equal orders share one job, so an order must be hashable.
    chapters = (replace(each, puzzles=tuple(each.puzzles)) for each in arrange(plan.wanted, choice))
    return Order(product, plan, tuple(chapters), page)


def _number(form: Mapping[str, str], name: str, least: int, most: int) -> int | None:
    if not (text := narrow(form.get(name, "")).strip()):
        return None
    if not (text.isascii() and text.isdigit() and len(text) < 20 and least <= int(text) <= most):
        advice = phrase("give a whole number from {least} to {most}", least=least, most=most)
        raise InputError(at_place(name, advice))
    return int(text)
