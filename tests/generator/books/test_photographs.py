import subprocess
import sys

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps

from generator.books.planning import photographs
from generator.books.planning.photographs import read_photograph
from generator.books.planning.spec import read_spec
from generator.books.writing.cover import make_cover
from puzzles.errors import InputError
from tests.generator.books.proofs import Proofs, manuscript
from tests.reference import DATA, ROOT

CASES = DATA / "cases"
GROUND = "#ff0000"
#: Four greys, so that every turning and mirroring shows.
LEVELS = np.kron([[0, 85], [170, 255]], np.ones((40, 60))).astype(np.uint8)
GREY = Image.fromarray(LEVELS)
DEEP_GREY = Image.fromarray(LEVELS.astype(np.uint16) * 257)
GREYS = [[level] * 3 for level in (0, 85, 170, 255)]


def quarters(path, size=(60, 40)):
    picture, had = read_photograph(str(path), size, GROUND)
    assert (picture.mode, picture.size) == ("RGB", size)
    places = [(x * size[0] // 4, y * size[1] // 4) for y in (1, 3) for x in (1, 3)]
    return np.array([picture.getpixel(place) for place in places]), had


@pytest.mark.parametrize(
    ("picture", "name"),
    [
        *((GREY.convert(mode), "a.png") for mode in ("L", "LA", "P", "RGB", "RGBA")),
        *((GREY.convert(mode), "a.jpg") for mode in ("L", "RGB", "CMYK")),
        (DEEP_GREY, "a.png"),
    ],
    ids=lambda value: getattr(value, "mode", value),
)
@pytest.mark.parametrize("size", [(24, 16), (60, 40), (240, 160)])
def test_every_mode_gives_the_same_picture(tmp_path, monkeypatch, picture, name, size):
    monkeypatch.setattr(photographs, "_PIXELS_PER_STRIP", 500)
    picture.save(tmp_path / name)
    assert quarters(tmp_path / name, size)[0] == pytest.approx(np.array(GREYS), abs=6)


@pytest.mark.parametrize(
    ("picture", "clear"),
    [(GREY, 85), (GREY.convert("P"), 85), (GREY.convert("RGB"), (85,) * 3), (DEEP_GREY, 85 * 257)],
    ids=["grey", "palette", "colour", "16 bits"],
)
def test_a_transparent_colour_shows_the_covers_own(tmp_path, picture, clear):
    picture.save(tmp_path / "a.png", transparency=clear)
    assert quarters(tmp_path / "a.png")[0].tolist() == [GREYS[0], [255, 0, 0], *GREYS[2:]]


@pytest.mark.parametrize("name", ["a.jpg", "a.png"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_cameras_turn_is_undone(tmp_path, name, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    GREY.save(tmp_path / name, exif=exif)
    upright = ImageOps.exif_transpose(Image.open(tmp_path / name))
    upright.save(tmp_path / "upright.png")
    size = (upright.width // 2, upright.height // 2)
    found, had = quarters(tmp_path / name, size)
    assert had == upright.size
    assert found == pytest.approx(quarters(tmp_path / "upright.png", size)[0], abs=3)


def test_a_colour_profile_is_applied_and_a_damaged_one_is_passed_over(tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
    for profile, expected in ((swapped, (0, 0, 255)), (b"damaged", (255, 0, 0))):
        Image.new("RGB", (60, 40), "red").save(tmp_path / "a.png", icc_profile=profile)
        assert quarters(tmp_path / "a.png")[0][0] == pytest.approx(expected, abs=3)


def test_a_16_bit_ramp_prints_as_a_ramp():
    image = read_spec(CASES / "cover-grey16.toml").cover_image
    cover = Proofs(make_cover(manuscript(size="6x9", print=True, cover_image=image), 24))
    greys = np.asarray(cover.picture(1, 20).convert("L"))[80:, 128:]
    assert greys.min() < 25 < 110 < greys.mean() < 145 < 230 < greys.max()


def test_a_small_file_of_many_pixels_takes_little_memory():
    script = f"""
import resource
from generator.books.planning.photographs import read_photograph
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 300 * 2**20,) * 2)
print(read_photograph({str(CASES / "cover-13000.png")!r}, (1838, 1658), "white")[1])
"""
    result = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT
    )
    assert (result.stdout, result.stderr) == ("(13000, 13000)\n", "")


def test_a_picture_past_a_limit_is_refused_unless_it_can_shrink_as_it_is_read(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(photographs, "MOST_PIXELS", 9000)
    colour = GREY.convert("RGB")
    colour.save(tmp_path / "plain.jpg")
    assert quarters(tmp_path / "plain.jpg", (12, 8))[1] == colour.size

    colour.save(tmp_path / "a.png")
    colour.save(tmp_path / "progressive.jpg", progressive=True)
    monkeypatch.setattr(photographs, "LONGEST_SIDE", 1000)
    Image.new("1", (1, 1001)).save(tmp_path / "thread.png")
    for name in ("a.png", "progressive.jpg", "thread.png"):
        with pytest.raises(InputError, match="too large: scale it down to at most 9,000 pixels"):
            quarters(tmp_path / name, (12, 8))


def test_a_picture_that_is_cut_short_is_refused(tmp_path):
    (tmp_path / "a.png").write_bytes((CASES / "grey16.png").read_bytes()[:4000])
    with pytest.raises(InputError, match="not a usable PNG or JPEG"):
        quarters(tmp_path / "a.png")
