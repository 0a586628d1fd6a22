"""What the PDF of an earlier edition says of itself."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


class EarlierPdf(NamedTuple):
    title: str
    pages: int


def read_earlier_pdf(path: Path) -> EarlierPdf | None:
    """None if there is no such file, or it is no PDF."""
    if not path.is_file():
        return None
    import pikepdf

    with suppress(OSError, pikepdf.PdfError, pikepdf.PasswordError), pikepdf.open(path) as pdf:
        return EarlierPdf(str(pdf.docinfo.get("/Title", "")), len(pdf.pages))
    return None
