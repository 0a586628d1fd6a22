import io
import struct
import zlib

import numpy as np
import pytest
from PIL import ExifTags, Image

from puzzles.errors import InputError
from puzzles.trigon.formats.photo import MAX_BYTES, is_photo
from solver.trigon.photo.decoding import decode_photo, shrunk_jpeg
from tests.puzzles.trigon.games import GRID
from tests.solver.trigon.photo.pictures import saved
from trikuan import check

QUARTERS = [[(220, 30, 30), (30, 200, 30)], [(30, 30, 220), (230, 220, 40)]]
UPRIGHT = Image.fromarray(np.array(QUARTERS, np.uint8)).resize((2400, 800), Image.NEAREST)
#: What a camera does to the upright picture when it writes each orientation.
STORED_AS = {
    2: Image.FLIP_LEFT_RIGHT,
    3: Image.ROTATE_180,
    4: Image.FLIP_TOP_BOTTOM,
    5: Image.TRANSPOSE,
    6: Image.ROTATE_90,
    7: Image.TRANSVERSE,
    8: Image.ROTATE_270,
}


def quarters(image):
    return np.asarray(image.resize((2, 2), Image.BOX), float)


def oriented(image, kind, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    return saved(image.transpose(STORED_AS[orientation]), kind, exif=exif.tobytes())


@pytest.mark.parametrize(
    ("kind", "orientation"),
    [*(("JPEG", each) for each in STORED_AS), ("PNG", 6), ("WEBP", 8), ("HEIF", 6)],
)
def test_every_format_comes_out_upright_and_shrunk(kind, orientation):
    content = oriented(UPRIGHT, kind, orientation)
    image, size = decode_photo(content)
    assert is_photo(content)
    assert (size, image.size) == ((2400, 800), (1600, 533))
    assert quarters(image) == pytest.approx(np.array(QUARTERS), abs=12)


@pytest.mark.parametrize(("mode", "kind"), [("CMYK", "JPEG"), ("P", "PNG"), ("RGBA", "WEBP")])
def test_other_colour_modes_give_the_same_colours(mode, kind):
    image = decode_photo(saved(UPRIGHT.convert(mode), kind)).image
    assert quarters(image) == pytest.approx(np.array(QUARTERS), abs=12)


def test_what_is_transparent_is_white():
    clear = Image.new("RGBA", (8, 8), (200, 0, 0, 0))
    assert decode_photo(saved(clear, "PNG")).image.getpixel((3, 3)) == (255, 255, 255)


@pytest.mark.parametrize("side", [9_000, 60_000])
def test_too_many_pixels_are_refused_by_the_header_alone(side):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0))
    with pytest.raises(InputError, match="limit of 80,000,000 pixels"):
        check(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT"))


def test_too_many_bytes_are_refused():
    with pytest.raises(InputError, match="limit of 31,457,280 bytes"):
        check(saved(UPRIGHT).ljust(MAX_BYTES + 1))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_a_file_that_is_cut_short_is_called_damaged(kind):
    content = saved(UPRIGHT.resize((240, 80)), kind)
    for length in (16, 60, len(content) // 2):
        with pytest.raises(InputError, match="damaged"):
            check(content[:length])


@pytest.mark.parametrize("kind", ["GIF", "BMP", "TIFF"])
def test_a_picture_in_another_format_is_told_which_are_read(kind):
    with pytest.raises(InputError, match="not a JPEG, PNG, WebP or HEIC"):
        check(saved(UPRIGHT.resize((24, 8)), kind))


def test_text_is_no_picture():
    assert not any(is_photo(GRID.encode(encoding)) for encoding in ("utf-8", "utf-16", "utf-32-be"))


def test_a_shrunk_copy_carries_nothing_but_pixels():
    copy = Image.open(io.BytesIO(shrunk_jpeg(oriented(UPRIGHT, "HEIF", 6))))
    assert (copy.format, copy.size, dict(copy.getexif())) == ("JPEG", (1600, 533), {})
