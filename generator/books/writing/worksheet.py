"""A worksheet."""

from generator.books.layout.manuscript import Manuscript
from generator.books.layout.worksheet import worksheet_fields
from generator.books.writing.typesetting import typeset


def make_worksheet(manuscript: Manuscript) -> bytes:
    data, fonts = worksheet_fields(manuscript), manuscript.plan.design.fonts
    return typeset("worksheet", data, manuscript.style, fonts)
