"""Joining the parts of a book into one PDF, with their links, bookmarks and tags.

Typst holds all that it sets in memory, at many times its size, so it sets a book in parts.
"""

import io
import re
from collections.abc import Mapping, Sequence

import pikepdf
from pikepdf import Array, Dictionary, Name, OutlineItem, Pdf

from generator.books.writing.typesetting import Part, Place

#: How a template writes a link to a place, which may be in another part.
_LINK_SCHEME = "place:"
#: A link shows this many points above its place.
_HEADROOM = 14


def bind(
    parts: Sequence[Part], *, bookmarks: bool, printing: Mapping[str, str] | None = None
) -> bytes:
    """The first part gives the title and the language. `printing` presets the print dialogue."""
    with pikepdf.open(io.BytesIO(parts[0].pdf)) as book:
        for part in parts[1:]:
            with pikepdf.open(io.BytesIO(part.pdf)) as other:
                first = len(book.pages)
                book.pages.extend(other.pages)
                if Name.StructTreeRoot in book.Root:
                    _adopt_tags(book, other, first)
        places = [place for part in parts for place in part.places]
        pages = [page.obj for page in book.pages]
        _resolve_links(pages, places)
        if bookmarks:
            _add_bookmarks(book, pages, places)
        for key, value in (printing or {}).items():
            preferences = book.Root.get(Name.ViewerPreferences, Dictionary())
            preferences[f"/{key}"] = Name(f"/{value}")
            book.Root.ViewerPreferences = preferences
        _count_pages_in_metadata(book)
        stream = io.BytesIO()
        book.save(
            stream,
            deterministic_id=True,
            fix_metadata_version=False,
            stream_decode_level=pikepdf.StreamDecodeLevel.none,
        )
    return stream.getvalue()


def _adopt_tags(book: Pdf, other: Pdf, first_page: int) -> None:
    """Hang a part's tags, which screen readers follow, from the book's own document element.

    Pages and links find their tags by number, so the part's numbers move up past the book's.
    """
    root, theirs = book.Root.StructTreeRoot, book.copy_foreign(other.Root.StructTreeRoot)
    document, shift = root.K[0], int(root.ParentTreeNextKey)
    for element in theirs.K[0].K:
        element.P = document
        document.K.append(element)
    numbered = list(theirs.ParentTree.get(Name.Nums, ()))
    for number, tags in zip(numbered[::2], numbered[1::2], strict=True):
        root.ParentTree.Nums.extend(Array([int(number) + shift, tags]))
    root.ParentTreeNextKey = shift + int(theirs.ParentTreeNextKey)
    for page in book.pages[first_page:]:
        if Name.StructParents in page.obj:
            page.obj.StructParents = int(page.obj.StructParents) + shift
        for link in page.obj.get(Name.Annots, ()):
            link.StructParent = int(link.StructParent) + shift


def _resolve_links(pages: Sequence[Dictionary], places: Sequence[Place]) -> None:
    by_name = {place.name: place for place in places}
    for link in (link for page in pages for link in page.get(Name.Annots, ())):
        if (address := str(link.A.URI)).startswith(_LINK_SCHEME):
            link.Dest = _destination(pages, by_name[address.removeprefix(_LINK_SCHEME)])
            del link.A
            if Name.Contents in link:
                del link.Contents


def _add_bookmarks(book: Pdf, pages: Sequence[Dictionary], places: Sequence[Place]) -> None:
    with book.open_outline() as outline:
        for place in (place for place in places if place.title):
            item = OutlineItem(str(place.title), _destination(pages, place))
            item.is_closed = True
            (outline.root[-1].children if place.level > 1 else outline.root).append(item)


def _destination(pages: Sequence[Dictionary], place: Place) -> Array:
    page = pages[place.page - 1]
    return Array([page, Name.XYZ, 0, round(float(page.MediaBox[3]) - place.y + _HEADROOM), 0])


def _count_pages_in_metadata(book: Pdf) -> None:
    metadata, count = book.Root.Metadata, b"%d" % len(book.pages)
    metadata.write(re.sub(rb"(?<=<xmpTPg:NPages>)\d+", count, metadata.read_bytes()))
