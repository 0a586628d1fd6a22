"""A picture's bytes as upright RGB pixels, of no more than the size that reading needs."""

import io
import warnings
from typing import NamedTuple

from PIL import ExifTags, Image, ImageOps
from pillow_heif import register_heif_opener

from puzzles.errors import InputError
from puzzles.language import phrase
from puzzles.trigon.formats.photo import MAX_BYTES, MAX_PIXELS

LONGEST_SIDE = 1600

_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
_SIDEWAYS = (5, 6, 7, 8)
_TOO_MANY_PIXELS = phrase(
    "the picture has more than the limit of {limit} pixels: send a smaller copy", limit=MAX_PIXELS
)

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


class Decoded(NamedTuple):
    image: Image.Image
    #: Of the upright picture, before it was shrunk.
    size: tuple[int, int]


def decode_photo(content: bytes) -> Decoded:
    if len(content) > MAX_BYTES:
        raise InputError(
            phrase("the picture is larger than the limit of {limit} bytes", limit=MAX_BYTES)
        )
    try:
        with warnings.catch_warnings():
            # Of a large picture or a damaged EXIF block, both of which are dealt with here.
            warnings.simplefilter("ignore")
            return _upright(Image.open(io.BytesIO(content), formats=_FORMATS))
    except InputError:
        raise
    except Image.DecompressionBombError as error:
        raise InputError(_TOO_MANY_PIXELS) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise InputError(
            phrase("the picture is damaged, or is not a JPEG, PNG, WebP or HEIC file")
        ) from error


def shrunk_jpeg(content: bytes) -> bytes:
    """Upright, and with nothing of the original but its pixels."""
    stream = io.BytesIO()
    decode_photo(content).image.save(stream, "JPEG", quality=90)
    return stream.getvalue()


def _upright(image: Image.Image) -> Decoded:
    """Only the file's header has been read so far."""
    width, height = image.size
    if width * height > MAX_PIXELS:
        raise InputError(_TOO_MANY_PIXELS)
    factor = min(1, LONGEST_SIDE / max(width, height))
    small = max(1, round(factor * width)), max(1, round(factor * height))
    image.draft(None, small)
    orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    if image.mode not in ("RGB", "RGBA"):
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    shrunk = _on_white(image.resize(small, Image.Resampling.BILINEAR, reducing_gap=2))
    shrunk.getexif()[ExifTags.Base.Orientation] = orientation if orientation in range(9) else 1
    size = (height, width) if orientation in _SIDEWAYS else (width, height)
    return Decoded(ImageOps.exif_transpose(shrunk), size)


def _on_white(image: Image.Image) -> Image.Image:
    white = Image.new("RGB", image.size, "white")
    white.paste(image, mask=image if image.mode == "RGBA" else None)
    return white
