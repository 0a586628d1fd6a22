import io
import shutil
import subprocess
import zipfile
from xml.etree import ElementTree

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
    (tmp_path / "book.epub").write_bytes(make_epub(manuscript(puzzles, title=TITLE, **keys)))

    # Debian puts the jar itself on the path.
    java = ["java", "-XX:TieredStopAtLevel=1", "-jar"] if zipfile.is_zipfile(program) else []
    command = [*java, program, "--failonwarnings", tmp_path / "book.epub"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def test_text_stays_text_and_every_link_has_a_link_back():
    puzzles = [stand_in("trigon") for _ in range(51)]
    archive = zipfile.ZipFile(io.BytesIO(make_epub(manuscript(puzzles, title=TITLE))))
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
    assert len(links) == 4 * len(puzzles)
    assert links == {(target, source) for source, target in links}
