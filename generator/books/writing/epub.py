"""A book as a reflowable EPUB 3."""

import io
import uuid
import zipfile
from datetime import UTC, datetime
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.books.drawings import MM, Drawing, Room, best_fit
from generator.books.layout.manuscript import Entry, Manuscript
from generator.books.layout.usual_text import GRADE_NAMES
from generator.books.writing.cover import front_as_png
from generator.books.writing.template_words import WORDS
from puzzles.language import phrase, phrase_in, said

TEMPLATES = Path(__file__).with_name("templates") / "epub"

#: Diagrams are arranged for a reader's screen of about this size.
_SCREEN = Room(110 * MM, 130 * MM)
#: Readers are slow to open long files.
_ENTRIES_PER_FILE = 50
_FOLDER = "EPUB"
_MEDIA_TYPES = {
    ".xhtml": "application/xhtml+xml",
    ".svg": "image/svg+xml",
    ".css": "text/css",
    ".png": "image/png",
}


class _Binder:
    def __init__(self, manuscript: Manuscript) -> None:
        self.files: dict[str, str | bytes] = {}
        #: The pages in reading order, each with its title in the contents if it has one.
        self.spine: dict[str, str] = {}
        self._palette, language = manuscript.style.palette, manuscript.style.language
        self.environment = Environment(
            loader=FileSystemLoader(TEMPLATES),
            autoescape=True,
            undefined=StrictUndefined,
            finalize=lambda value: said(value, language),
        )
        self.environment.globals |= {
            "book": manuscript,
            "language": language.tag,
            "image": self._image,
            "part": _part,
            "phrase": phrase,
            "phrase_in": phrase_in,
            "grade_names": GRADE_NAMES,
        }

    def render(self, template: str, **values: object) -> str:
        return self.environment.get_template(template).render(values)

    def add_page(
        self, name: str, template: str, title: str, listed: bool, **values: object
    ) -> None:
        self.files[f"{name}.xhtml"] = self.render(template, title=title, listed=listed, **values)
        self.spine[f"{name}.xhtml"] = title if listed else ""

    def _image(self, drawing: Drawing) -> str:
        name = f"diagram-{len(self.files)}.svg"
        scale = drawing.scale_in(_SCREEN)
        size = f'width="{drawing.width * scale:.0f}pt" height="{drawing.height * scale:.0f}pt"'
        self.files[name] = drawing.draw(self._palette).replace("<svg", f"<svg {size}", 1)
        return name


def make_epub(manuscript: Manuscript) -> bytes:
    binder = _Binder(manuscript)
    binder.add_page("title", "title.xhtml", manuscript.title, listed=False)
    for index, section in enumerate(manuscript.lessons, 1):
        binder.add_page(f"lesson-{index}", "lesson.xhtml", section.title, True, section=section)
    homes: dict[int, str] = {}
    for index, chapter in enumerate(manuscript.chapters):
        entries, name = manuscript.entries[index], f"chapter-{index + 1}"
        homes |= {entry.number: name for entry in entries}
        puzzles = [(entry, _diagram(entry)) for entry in entries]
        about = manuscript.summary(index)
        binder.add_page(name, "chapter.xhtml", chapter.title, True, puzzles=puzzles, about=about)
    entries = manuscript.all_entries
    for kind in ("hints", "solutions"):
        for start in range(0, len(entries), _ENTRIES_PER_FILE):
            some = entries[start : start + _ENTRIES_PER_FILE]
            name, template = f"{kind}-{_part(some[0])}", f"{kind}.xhtml"
            binder.add_page(name, template, WORDS[kind], not start, entries=some, homes=homes)
    binder.files["nav.xhtml"] = binder.render(
        "nav.xhtml", title=WORDS["contents"], spine=binder.spine
    )
    binder.files["style.css"] = binder.render("style.css")
    binder.files["cover.png"] = front_as_png(manuscript)
    binder.files["package.opf"] = binder.render(
        "package.opf",
        identifier=_identifier(manuscript),
        modified=f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
        items={name: _MEDIA_TYPES[Path(name).suffix] for name in binder.files},
        spine=binder.spine,
    )
    return _zipped(binder)


def _part(entry: Entry) -> int:
    """Which file of hints or of solutions holds the entry."""
    return (entry.number - 1) // _ENTRIES_PER_FILE + 1


def _diagram(entry: Entry) -> Drawing:
    figure = best_fit(entry.diagrams, _SCREEN, enlargement=0)
    assert figure, "any size will do on a screen"
    return figure.drawing


def _identifier(manuscript: Manuscript) -> str:
    if isbn := manuscript.author_text.isbn:
        return "urn:isbn:" + "".join(filter(str.isdigit, isbn))
    name = " ".join([manuscript.title, *(puzzle.id for puzzle in manuscript.puzzles)])
    return uuid.uuid5(uuid.NAMESPACE_OID, name).urn


def _zipped(binder: _Binder) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        # Readers know an EPUB by this entry, which must come first and uncompressed.
        archive.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)
        archive.writestr("META-INF/container.xml", binder.render("container.xml", folder=_FOLDER))
        for name, content in binder.files.items():
            archive.writestr(f"{_FOLDER}/{name}", content)
    return stream.getvalue()
