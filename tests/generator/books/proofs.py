"""Reading a PDF back, with libraries that had no part in writing it."""

import ctypes
import io
import math
import re
from functools import cached_property

import numpy as np
import pypdf
import pypdfium2
from pypdfium2 import raw

from generator.books.choosing.chapters import Chapter
from generator.books.layout.manuscript import Manuscript
from generator.books.planning.planner import plan_book
from generator.books.planning.spec import Spec
from generator.books.writing.compositor import Compositor
from generator.books.writing.typesetting import typesetter_with
from puzzles.language import ENGLISH
from tests.samples import SAMPLES

INCH = 72


def plan(language=ENGLISH, **keys):
    return plan_book(Spec.parse(keys), language)


def manuscript(puzzles=SAMPLES, **keys):
    """A chapter for each game."""
    games = dict.fromkeys(puzzle.game for puzzle in puzzles)
    chapters = [
        Chapter(f"Some {game}", [puzzle for puzzle in puzzles if puzzle.game == game])
        for game in games
    ]
    return Manuscript(plan(**keys), chapters)


def compositor_pdf(book, total):
    """With any total that is no less than the book's length."""
    with typesetter_with(()) as typesetter:
        return Compositor(book, 2, typesetter).finish(total).pdf


def squeezed(text):
    return re.sub(r"[\s\u200b]+", "", text)


class Mark:
    """A line, a shape or a run of type, as it comes out on the page."""

    def __init__(self, thing):
        self.left, self.bottom, self.right, self.top = thing.get_bounds()
        a, b, c, d, _, _ = thing.get_matrix().get()
        scale, value = math.sqrt(abs(a * d - b * c)), ctypes.c_float()
        self.type_size = self.line_width = None
        if thing.type == raw.FPDF_PAGEOBJ_TEXT:
            raw.FPDFTextObj_GetFontSize(thing, value)
            self.type_size = value.value * math.hypot(c, d)
        elif thing.type == raw.FPDF_PAGEOBJ_PATH:
            fill, stroke = ctypes.c_int(), ctypes.c_int()
            raw.FPDFPath_GetDrawMode(thing, fill, stroke)
            if stroke.value:
                raw.FPDFPageObj_GetStrokeWidth(thing, value)
                self.line_width = value.value * scale

    def overlaps(self, other):
        across = min(self.right, other.right) - max(self.left, other.left)
        return across > 1 and min(self.top, other.top) - max(self.bottom, other.bottom) > 1.5


class Proofs:
    def __init__(self, pdf):
        self.reader = pypdf.PdfReader(io.BytesIO(pdf))
        self._document = pypdfium2.PdfDocument(pdf)
        self.count = len(self.reader.pages)

    @property
    def sizes_in_inches(self):
        boxes = (page.mediabox for page in self.reader.pages)
        return {(round(box.width / INCH, 3), round(box.height / INCH, 3)) for box in boxes}

    @cached_property
    def texts(self):
        """By page number."""
        pages = enumerate(self._document, 1)
        return {
            number: " ".join(page.get_textpage().get_text_range().split()) for number, page in pages
        }

    def text_within(self, number, left, bottom, right, top):
        text = self._document[number - 1].get_textpage().get_text_bounded(left, bottom, right, top)
        return " ".join(text.split())

    def page_with(self, words):
        """The first after the contents."""
        wanted = squeezed(words)
        return next(
            page for page, text in self.texts.items() if page > 3 and wanted in squeezed(text)
        )

    def fonts_of(self, number, words):
        """The names of the fonts in which the words are set."""
        found = set()

        def note(text, _matrix, _text_matrix, font, _size):
            if words in text and font:
                found.add(font["/BaseFont"].partition("+")[2].removesuffix("-Identity-H"))

        self.reader.pages[number - 1].extract_text(visitor_text=note)
        return found

    def marks(self, number):
        page = self._document[number - 1]
        return [Mark(thing) for thing in page.get_objects()]

    def picture(self, number, dots_per_inch=36, crop=(0, 0, 0, 0)):
        """`crop` is the inches to cut from the left, bottom, right and top."""
        page, points = self._document[number - 1], [INCH * edge for edge in crop]
        return page.render(scale=dots_per_inch / INCH, crop=points).to_pil()

    def ink(self, number):
        """The distances from the page's left, top, right and bottom edges to its ink, in inches."""
        picture = self.picture(number, 48).convert("L").point(lambda grey: 255 * (grey < 240))
        left, top, right, bottom = picture.getbbox()
        return [gap / 48 for gap in (left, top, picture.width - right, picture.height - bottom)]

    def emptiest_band(self, number):
        """The tallest stretch without ink, as a share of the page's height."""
        rows = np.asarray(self.picture(number).convert("L")).min(axis=1)
        return np.diff([0, *np.flatnonzero(rows < 245), len(rows)]).max() / len(rows)

    @cached_property
    def dictionaries(self):
        found = []

        def collect(thing):
            if isinstance(thing, dict):
                found.append(thing)
            if isinstance(thing, dict | list):
                for part in dict.values(thing) if isinstance(thing, dict) else thing:
                    collect(part)

        for number in range(1, self.reader.trailer["/Size"]):
            collect(self.reader.get_object(number))
        return found

    def assert_fit_for_a_printer(self):
        assert not self.reader.is_encrypted
        assert not self.reader.outline
        fonts = [each for each in self.dictionaries if each.get("/Type") == "/FontDescriptor"]
        assert fonts
        assert all(font.keys() & {"/FontFile", "/FontFile2", "/FontFile3"} for font in fonts)
        for each in self.dictionaries:
            assert not each.get("/Annots")
            assert each.get("/SMask", "/None") == "/None"
            assert each.get("/CA", 1) == each.get("/ca", 1) == 1
            assert each.get("/S") != "/Transparency"

    def assert_legible(self, number):
        marks = self.marks(number)
        type_ = [mark for mark in marks if mark.type_size]
        assert min(mark.type_size for mark in type_) >= 6.999, number
        assert min((mark.line_width for mark in marks if mark.line_width), default=1) >= 0.749
        for index, mark in enumerate(type_):
            assert not any(map(mark.overlaps, type_[:index])), (number, vars(mark))
