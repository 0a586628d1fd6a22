"""A book as a reflowable EPUB 3."""

import io
import uuid
import zipfile
from datetime import UTC, datetime
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from generator.books.context import QUIET, BuildContext
from generator.books.drawings import MM, Drawing, Figure, Room, best_fit
from generator.books.games import Use
from generator.books.layout.interior import answer_titles
from generator.books.layout.manuscript import Entry, Manuscript
from generator.books.layout.usual_text import GRADE_NAMES
from generator.books.prose import plain_text
from generator.books.writing.cover import front_as_png
from generator.books.writing.epub_pictures import as_pngs
from generator.books.writing.template_words import WORDS
from puzzles.language import ENGLISH, joined, phrase, phrase_in, said

TEMPLATES = Path(__file__).with_name("templates") / "epub"

#: Diagrams are arranged for a reader's screen of about this size.
_SCREEN = Room(110 * MM, 130 * MM)
#: Readers are slow to open long files.
_ENTRIES_PER_FILE = 50
_FOLDER = "EPUB"
_MEDIA_TYPES = {
    ".xhtml": "application/xhtml+xml",
    ".css": "text/css",
    ".png": "image/png",
}


class _Binder:
    def __init__(self, manuscript: Manuscript) -> None:
        self.files: dict[str, str | bytes] = {}
        #: The pages in reading order, each with its title in the contents if it has one.
        self.spine: dict[str, str] = {}
        #: The diagrams that the pages so far have named, still to be drawn.
        self.figures: dict[str, Figure] = {}
        language = manuscript.style.language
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
            "plain_text": plain_text,
            "joined": joined,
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

    def _image(self, drawing: Drawing) -> tuple[str, int]:
        """Its file, and the percentage of a screen's width that it takes."""
        name, scale = f"diagram-{len(self.figures) + 1}.png", drawing.scale_in(_SCREEN)
        self.figures[name] = Figure(drawing, scale)
        return name, round(100 * drawing.width * scale / _SCREEN.width)


def make_epub(manuscript: Manuscript, context: BuildContext = QUIET) -> bytes:
    manuscript = manuscript.used_on(Use.SCREEN)
    binder = _Binder(manuscript)
    _add_pages(binder, manuscript)
    pictures = as_pngs(list(binder.figures.values()), manuscript, context)
    binder.files |= zip(binder.figures, pictures, strict=True)
    binder.files["nav.xhtml"] = binder.render(
        "nav.xhtml", title=WORDS["contents"], spine=binder.spine
    )
    binder.files["style.css"] = _style_sheet(binder, manuscript)
    binder.files["cover.png"] = front_as_png(manuscript)
    binder.files["package.opf"] = binder.render(
        "package.opf",
        identifier=_identifier(manuscript),
        modified=f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
        items={name: _MEDIA_TYPES[Path(name).suffix] for name in binder.files},
        spine=binder.spine,
    )
    return _zipped(binder)


def _add_pages(binder: _Binder, manuscript: Manuscript) -> None:
    binder.add_page("title", "title.xhtml", manuscript.title, listed=False)
    for index, essay in enumerate(manuscript.forewords, 1):
        binder.add_page(f"foreword-{index}", "essay.xhtml", essay.title, True, text=essay.text)
    for index, section in enumerate(manuscript.lessons, 1):
        binder.add_page(f"lesson-{index}", "lesson.xhtml", section.title, True, section=section)
    entries, homes = manuscript.all_entries, dict[int, str]()
    for index, chapter in enumerate(manuscript.chapters):
        name, numbers = f"chapter-{index + 1}", manuscript.numbers(index)
        homes |= dict.fromkeys(numbers, name)
        puzzles = [(entries[number - 1], _diagram(entries[number - 1])) for number in numbers]
        about = {"about": manuscript.summary(index), "introduction": chapter.introduction}
        binder.add_page(name, "chapter.xhtml", chapter.title, True, puzzles=puzzles, **about)
    for kind, title in answer_titles(manuscript).items():
        template = "solutions.xhtml" if kind == "solution" else "hints.xhtml"
        for start in range(0, len(entries), _ENTRIES_PER_FILE):
            some = entries[start : start + _ENTRIES_PER_FILE]
            name = f"{kind}s-{_part(some[0])}"
            binder.add_page(name, template, title, not start, kind=kind, entries=some, homes=homes)
    for index, essay in enumerate(manuscript.author_text.back_pages, 1):
        binder.add_page(f"back-{index}", "essay.xhtml", essay.title, True, text=essay.text)


def _style_sheet(binder: _Binder, manuscript: Manuscript) -> str:
    own = f"{manuscript.style.language.code}.css"
    return "\n\n".join(
        binder.render(name) for name in ("style.css", own) if (TEMPLATES / name).exists()
    )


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
    # A translation is another publication, even under the same title.
    if (language := manuscript.style.language) != ENGLISH:
        name += f" {language.tag}"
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
