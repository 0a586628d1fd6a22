"""`/books`. Puzzles are chosen here, and typeset in a worker."""

from collections.abc import Mapping
from io import BytesIO

from flask import Blueprint, Response, abort, render_template, request, send_file, url_for

from generator.books.choosing.chapters import Chapter
from generator.books.customs import customs_of
from generator.books.games import PAGES
from generator.books.paper import SIZES, size_label
from generator.books.planning.kdp import ONLY_PREMIUM_COLOUR, STANDARD_COLOUR
from generator.books.planning.plan import USUAL_MAT_COUNT
from generator.books.planning.planner import plan_book
from generator.books.planning.requests import USUAL_GAMES
from generator.books.planning.spec import Spec
from puzzles.errors import InputError
from puzzles.games import GAMES
from puzzles.language import Phrase, as_sentence, dated, joined, listed, phrase, phrase_in, said
from puzzles.record import Difficulty
from webapp.books import order_form, orders
from webapp.books.orders import Order, Product
from webapp.books.papers import usual_sizes
from webapp.errors import wants_json
from webapp.languages.current import current_language
from webapp.lookup import load_daily
from webapp.services import services

blueprint = Blueprint(
    "books", __name__, url_prefix="/books", template_folder="templates", static_folder="static"
)

_CACHE_SECONDS = 600
_FIELDS = (
    *("product", "game", "difficulty", "count", "size", "side_mm", "title", "author"),
    *("colour", "large_print", "codes", "seed"),
)

_Page = tuple[str, int, dict[str, str]]


@blueprint.get("")
def form() -> _Page:
    choices = {name: request.args[name] for name in _FIELDS if name in request.args}
    # The seed stays in the form, so that the download holds the puzzles of the preview.
    if "shuffle" in request.args or not choices.get("seed"):
        choices["seed"] = str(order_form.new_seed())
    usual = usual_sizes(request.accept_languages)
    choices.setdefault("size", usual.get(choices.get("product", ""), usual[Product.BOOK]))
    fault, shown, pages = "", 1, 1
    try:
        order = _order(choices | {"page": request.args.get("page", "")})
        shown, pages = order.page, order.product.preview_pages
    except InputError as error:
        fault = str(error)
    page = render_template(
        "books/form.html",
        choices=choices,
        fault=fault,
        labels=order_form.FIELD_LABELS,
        products=order_form.LABELS,
        book_games=_game_choices(),
        grades={"": phrase_in("difficulty", "Rising")}
        | {grade.value: grade.label for grade in Difficulty},
        sizes={size: size_label(size) for size in (usual[Product.BOOK], *SIZES)},
        usual_sizes=usual,
        colour_note=_colour_note(),
        most=order_form.MOST_PUZZLES,
        usual=order_form.USUAL_COUNT,
        usual_mats=USUAL_MAT_COUNT,
        measuring=next(each.mat_guide.measuring for each in PAGES.values() if each.mat_guide),
        shown=shown,
        pages=pages,
    )
    return page, 400 if fault and request.args else 200, {"Vary": "Accept-Language"}


@blueprint.get("/preview.png")
def preview() -> Response:
    order = _order(request.args)
    # A cover's spine takes the setting of the whole book.
    is_large = order.is_large and order.product is Product.COVER
    picture = services().solvers.run(orders.preview, order, is_large=is_large)
    return send_file(BytesIO(picture), "image/png", max_age=_CACHE_SECONDS)


@blueprint.get("/download")
def download() -> Response | _Page:
    try:
        order = _order(request.args)
    except InputError:
        if wants_json():
            raise
        return form()
    name = order.product.file_name
    kind = "application/epub+zip" if order.product is Product.EPUB else "application/pdf"
    content = services().solvers.run(orders.make, order, is_large=order.is_large)
    return send_file(BytesIO(content), kind, as_attachment=True, download_name=name)


@blueprint.get("/worksheet/<date>/<game>.pdf")
def worksheet(date: str, game: str) -> Response:
    day, puzzle = load_daily(date, game)
    if game not in PAGES:
        abort(404, phrase("There are no worksheets for {game}.", game=GAMES[game].title))
    language, when = current_language(), dated(day, phrase_in("date pattern", "d MMMM y"))
    title = said(phrase("{game} for {date}", game=GAMES[game].title, date=when), language)
    spec = Spec.parse({"title": title, "size": request.args.get("size", "a4")})
    order = Order(Product.WORKSHEET, plan_book(spec, language), (Chapter("", (puzzle,)),))
    pdf = services().remembered(orders.make, order)
    return send_file(BytesIO(pdf), download_name=f"{game}-{day}.pdf", max_age=_CACHE_SECONDS)


def _colour_note() -> Phrase:
    if customs_of(current_language()).is_japanese:
        return as_sentence(ONLY_PREMIUM_COLOUR)
    otherwise = phrase("At other lengths order premium colour, which the cover fits.")
    return joined(as_sentence(STANDARD_COLOUR), otherwise)


def _game_choices() -> dict[str, Phrase]:
    """No choice means the usual games.

    The varieties of a game that has several follow as `GAME:VARIETY`, unless they are spoilers.
    """
    titles = {name: GAMES[name].title for name in PAGES}
    usual = listed(titles[name] for name in USUAL_GAMES)
    varieties = {
        f"{game}:{name}": phrase("{game}: {variety}", game=title, variety=variety.title)
        for game, title in titles.items()
        for name, variety in GAMES[game].varieties.items()
        if variety.meaning and len(GAMES[game].varieties) > 1
    }
    return {"": usual} | titles | varieties


def _order(form: Mapping[str, str]) -> Order:
    site = services().absolute_url(url_for("days.home")).rstrip("/")
    return order_form.read_order(form, services().store, site, current_language())
