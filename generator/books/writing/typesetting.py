"""Running Typst. Templates receive JSON, so no text is ever read as markup."""

import hashlib
import json
import operator
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any, NamedTuple

from generator.books.fonts import FOLDER, Font, font_folders
from generator.books.paper import Style
from generator.books.writing.template_words import WORDS
from generator.books.writing.typst_cache import TypstCache
from puzzles.language import said

if TYPE_CHECKING:
    import typst

TEMPLATES = Path(__file__).with_name("templates")

_PLACES = """(
  query(<place>).map(it => (..it.value, it.location().page(), it.location().position().y.pt())),
  query(<page>).len(),
)"""


class Place(NamedTuple):
    """A spot that a template has named."""

    name: str
    #: What the bookmarks call it, if they list it, and how deep.
    title: str | None
    level: int
    page: int
    #: In points from the top of the page.
    y: float


class Part(NamedTuple):
    """Some pages of a book. Their places have the book's page numbers."""

    first_page: int
    pages: int
    places: Sequence[Place]
    #: Empty for a draft.
    pdf: bytes = b""

    @property
    def next_page(self) -> int:
        return self.first_page + self.pages


class Typesetter:
    """Threads may share one: Typst lets other threads run while it works."""

    def __init__(self, fonts: "typst.Fonts", own_families: Sequence[str], puzzles: int) -> None:
        """The author's families are tried in their order, for characters that the others lack."""
        self._fonts, self._families = fonts, json.dumps(own_families)
        self._answers: dict[bytes, Any] = {}
        self._drawing = Lock()
        self._cache = TypstCache(puzzles)

    def part(self, template: str, data: object, style: Style, first_page: int = 1) -> Part:
        # Threads that drew together would take turns, and both would come late to Typst.
        with self._drawing:
            inputs = _inputs(data, style, first_page, operator.call)
        with self._compiler(template, inputs) as compiler:
            pdf = _compiled(compiler, template, pdf_tags=not style.for_print)
            return _part(json.loads(compiler.eval(_PLACES)), first_page)._replace(pdf=pdf)

    def draft(self, template: str, data: object, style: Style, first_page: int = 1) -> Part:
        """Where things would fall, found without drawing any picture."""
        return _part(self._answer(template, data, style, _PLACES), first_page)

    def measure(self, template: str, data: object, style: Style) -> list[float]:
        """The numbers that a template works out, and labels `<measures>`."""
        return list(self._answer(template, data, style, "query(<measures>).first().value"))

    def pictures(
        self, template: str, data: object, style: Style, dots_per_inch: float
    ) -> list[bytes]:
        """A PNG of each page, which has no number."""
        with self._compiler(template, _inputs(data, style, None, operator.call)) as compiler:
            pages = _compiled(compiler, template, format="png", ppi=dots_per_inch)
        return pages if isinstance(pages, list) else [pages]

    def _answer(self, template: str, data: object, style: Style, question: str) -> Any:
        """Fitting a book to its pages asks many of the same questions again."""
        inputs = _inputs(data, style, 1, lambda _undrawn: None)
        key = hashlib.sha256(repr((template, inputs, question)).encode()).digest()
        if key not in self._answers:
            with self._compiler(template, inputs) as compiler:
                self._answers[key] = json.loads(compiler.eval(question))
        return self._answers[key]

    @contextmanager
    def _compiler(self, template: str, inputs: dict[str, str]) -> Iterator["typst.Compiler"]:
        import typst

        source = str(TEMPLATES / f"{template}.typ")
        inputs = inputs | {"own-families": self._families}
        yield typst.Compiler(source, font_paths=self._fonts, sys_inputs=inputs)
        self._cache.note(inputs["data"])


@contextmanager
def typesetter_with(fonts: Sequence[Font], puzzles: int = 0) -> Iterator[Typesetter]:
    """With many `puzzles`, it saves memory and not time."""
    import typst

    with font_folders([font.path for font in fonts]) as folders:
        found = typst.Fonts(include_system_fonts=False, font_paths=[str(FOLDER), *folders])
        own = {
            (int(Path(face.path).stem), face.family)
            for face in (found.fonts() if folders else ())
            if face.path and Path(face.path).parent.name == Path(folders[0]).name
        }
        yield Typesetter(found, [family for _, family in sorted(own)], puzzles)


def typeset(
    template: str,
    data: object,
    style: Style,
    fonts: Sequence[Font] = (),
    *,
    dots_per_inch: float | None = None,
) -> bytes:
    """What is set in one go: a PDF, or with `dots_per_inch` a PNG of the first page."""
    with typesetter_with(fonts) as typesetter:
        if dots_per_inch:
            return typesetter.pictures(template, data, style, dots_per_inch)[0]
        return typesetter.part(template, data, style).pdf


def _inputs(
    data: object, style: Style, first_page: int | None, picture: Callable[[Any], str | None]
) -> dict[str, str]:
    looks = style.fields() | {"first-page": first_page}
    values = {"style": looks, "words": said(WORDS, style.language), "data": data}
    return {name: json.dumps(value, default=picture) for name, value in values.items()}


def _compiled(compiler: "typst.Compiler", template: str, **options: Any) -> Any:
    result, warnings = compiler.compile_with_warnings(timestamp=0, **options)
    if warnings:
        # Such as a layout that did not settle, whose page numbers cannot be trusted.
        raise RuntimeError(f"Typst warned about {template}.typ: {warnings[0].diagnostic}")
    return result


def _part(found: list[Any], first_page: int) -> Part:
    marks, pages = found
    places = [
        Place(name, title, level, first_page + at - 1, y) for name, title, level, at, y in marks
    ]
    return Part(first_page, pages, places)
