import io
import re
import shutil
import subprocess
import zipfile
from xml.etree import ElementTree

from PIL import Image

from generator.books.writing.epub import make_epub
from tests.generator.books.proofs import manuscript
from tests.reference import missing
from tests.samples import sample, stand_in

TITLE = '<b>Fish & "chips"</b> {{ 7 * 7 }} Ελληνικά'
XHTML = "{http://www.w3.org/1999/xhtml}"


def test_an_epub_passes_epubcheck(tmp_path):
    if not (program := shutil.which("epubcheck")):
        missing("EPUBCheck", "install the epubcheck package")
    puzzles = [sample("kuan", win_in=3), sample("trigon", kind="stars")]
    keys = {"author": TITLE, "isbn": "978-0-306-40615-7", "site": "https://puzzles.example.org"}
    text = f"*{TITLE}*  \n**b**\n\n3. c\n   - d\n   -"
    keys |= {
        "series": TITLE,
        "volume": 2,
        "markdown": True,
        "introduction": text,
        "back_cover": text,
    }
    keys |= {"back_pages": [{"title": TITLE, "text": text}], "colour": True}
    (tmp_path / "book.epub").write_bytes(make_epub(manuscript(puzzles, title=TITLE, **keys)))

    # Debian puts the jar itself on the path.
    java = ["java", "-XX:TieredStopAtLevel=1", "-jar"] if zipfile.is_zipfile(program) else []
    command = [*java, program, "--failonwarnings", tmp_path / "book.epub"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def test_text_stays_text_and_every_link_has_a_link_back():
    puzzles = [stand_in("trigon") for _ in range(51)]
    archive = zipfile.ZipFile(
        io.BytesIO(make_epub(manuscript(puzzles, title=TITLE, techniques=False)))
    )
    pages = {
        name.removeprefix("EPUB/"): ElementTree.fromstring(archive.read(name))
        for name in archive.namelist()
        if name.endswith(".xhtml")
    }
    links = {
        (f"{name}#{section.get('id')}", link.get("href"))
        for name, page in pages.items()
        for section in page.iter(f"{XHTML}section")
        for link in section.iter(f"{XHTML}a")
    }

    assert pages["title.xhtml"].find(f".//{XHTML}h1").text == TITLE
    assert len(links) == 6 * len(puzzles)
    assert links == {(target, source) for source, target in links}


def test_an_epub_suits_kindle_and_readers_who_cannot_see_it():
    puzzles = [stand_in("kuan", "expert"), sample("kuan", win_in=3), stand_in("trigon", "expert")]
    puzzles.append(sample("trigon", kind="finish"))
    archive = zipfile.ZipFile(io.BytesIO(make_epub(manuscript(puzzles, site="https://x.example"))))
    names = [name for name in archive.namelist() if name.endswith((".xhtml", ".opf"))]
    roots = [ElementTree.fromstring(archive.read(name)) for name in names]
    images = [image for root in roots for image in root.iter(f"{XHTML}img")]
    alts = [image.get("alt") for image in images]
    words = " ".join([*alts, *(text for root in roots for text in root.itertext())])

    assert not [name for name in archive.namelist() if b"<svg" in archive.read(name)]
    assert len(images) > 100
    for image in images:
        picture = Image.open(io.BytesIO(archive.read(f"EPUB/{image.get('src')}")))
        assert (picture.format, "transparency" in picture.info) == ("PNG", False)
        assert picture.convert("L").getextrema() == (0, 255)
    assert [
        alt for alt in alts if not re.search("Red stones:|Row 1,|In hand:|88 pieces", alt)
    ] == []
    assert any(alt.startswith("Puzzle 2. Red stones: ") for alt in alts)
    assert (
        re.findall(r"(?i)\b(?:pencil|pages?|shad(?:e|ing)|print\w*|blank boards?|p\.)", words) == []
    )
    hints = archive.read("EPUB/hints-1.xhtml").decode()
    first, second = manuscript(puzzles).all_entries[0].hints
    assert (first in hints, second in hints) == (True, False)
