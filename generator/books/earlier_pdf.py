"""What the PDF of an earlier edition says of itself."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


class EarlierPdf(NamedTuple):
    title: str
    pages: int
    #: Of its first page, in whole points.
    size: tuple[int, int]
    for_print: bool


def read_earlier_pdf(path: Path) -> EarlierPdf | None:
    """None if there is no such file, or it is no PDF."""
    if not path.is_file():
        return None
    import pikepdf

    with (
        suppress(OSError, IndexError, pikepdf.PdfError, pikepdf.PasswordError),
        pikepdf.open(path) as pdf,
    ):
        title, box = str(pdf.docinfo.get("/Title", "")), pdf.pages[0].mediabox
        size = round(float(box[2])), round(float(box[3]))
        return EarlierPdf(title, len(pdf.pages), size, "/Outlines" not in pdf.Root)
    return None
