"""A user's PNG or JPEG, of any kind, as an opaque sRGB picture of the size that a cover needs."""

import base64
import io
import math
import warnings
from collections.abc import Callable
from contextlib import suppress

import numpy as np
from PIL import ExifTags, Image, ImageCms, ImageOps

from generator.books.drawings import INCH, Room
from generator.books.paper import BLEED, COVER_PICTURE_SHARE, Style
from puzzles.errors import InputError
from puzzles.files import read_bytes
from puzzles.svg import element

DOTS_PER_INCH = 300
LARGEST_FILE = 200 * 2**20
#: Pillow holds four bytes for each pixel, or one for grey and palette pictures of up to 8 bits.
MOST_PIXELS = 70_000_000
LONGEST_SIDE = 65_535

Size = tuple[int, int]

_ONE_BYTE_MODES = ("1", "L", "P")
_SIDEWAYS = (5, 6, 7, 8)
_PIXELS_PER_STRIP = 2**20


def cover_photograph(path: str, style: Style, ground: str) -> str:
    """The picture cut to its place on the front and free of transparency, wrapped in SVG."""
    place = Room(style.trim.width + BLEED, COVER_PICTURE_SHARE * style.trim.height + BLEED)
    width, height = (math.ceil(length / INCH * DOTS_PER_INCH) for length in place)
    try:
        image, had = read_photograph(path, (width, height), ground)
    except InputError as error:
        raise InputError(f"cover_image: {error}") from error
    if style.for_print and (had[0] < width or had[1] < height):
        raise InputError(
            f"cover_image: {path} is {had[0]} × {had[1]} pixels, and "
            f"{DOTS_PER_INCH} dpi needs at least {width} × {height}"
        )
    jpeg = io.BytesIO()
    image.save(jpeg, "JPEG", quality=92)
    address = f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"
    picture = element("image", href=address, width=width, height=height)
    return element(
        "svg", picture, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}"
    )


def read_photograph(path: str, size: Size, ground: str) -> tuple[Image.Image, Size]:
    """The picture upright, cropped to fill `size` and laid on `ground`, and its own size."""
    stream = io.BytesIO(read_bytes(path, LARGEST_FILE))
    try:
        with warnings.catch_warnings():
            # Of a large picture or a damaged EXIF block, both of which are dealt with here.
            warnings.simplefilter("ignore")
            return _upright(Image.open(stream, formats=("PNG", "JPEG")), size, ground)
    except Image.DecompressionBombError as error:
        raise InputError(
            f"{path} is too large: scale it down to at most {MOST_PIXELS:,} pixels. "
            f"{size[0]} × {size[1]} is enough"
        ) from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise InputError(f"{path} is not a usable PNG or JPEG picture") from error


def _upright(image: Image.Image, size: Size, ground: str) -> tuple[Image.Image, Size]:
    had = image.size
    # A JPEG can shrink as it is decoded, but a progressive one is held whole even so.
    image.draft(None, (max(size), max(size)))
    _require_small(had if image.info.get("progressive") else image.size, image)
    orientation = image.getexif().get(ExifTags.Base.Orientation, 1)
    if orientation in _SIDEWAYS:
        had, size = (had[1], had[0]), (size[1], size[0])
    fitted = _fitted(image, size, ground)
    fitted.getexif()[ExifTags.Base.Orientation] = orientation if orientation in range(9) else 1
    return ImageOps.exif_transpose(fitted), had


def _require_small(size: Size, image: Image.Image) -> None:
    is_light = image.mode in _ONE_BYTE_MODES and not image.info.get("progressive")
    if max(size) > LONGEST_SIDE or size[0] * size[1] > MOST_PIXELS * (4 if is_light else 1):
        raise Image.DecompressionBombError


def _fitted(image: Image.Image, size: Size, ground: str) -> Image.Image:
    """Colours are converted a strip at a time, so only the file's own pixels are held whole."""
    scale = min(image.width / size[0], image.height / size[1])
    width, height = (max(1, round(scale * side)) for side in size)
    left, top = (image.width - width) // 2, (image.height - height) // 2
    factor = max(1, int(scale / 1.5))
    rows = factor * max(1, _PIXELS_PER_STRIP // (width * factor))
    reduced = Image.new("RGB", (-(-width // factor), -(-height // factor)))
    in_srgb = _colour_converter(image)
    for y in range(0, height, rows):
        strip = image.crop((left, top + y, left + width, top + min(y + rows, height)))
        strip = _in_eight_bits(strip) if strip.mode.startswith("I") else strip
        flat = Image.new("RGB", strip.size, ground)
        flat.paste(
            in_srgb(strip), mask=strip.convert("RGBA") if strip.has_transparency_data else None
        )
        reduced.paste(flat.reduce(factor), (0, y // factor))
    return reduced.resize(size, Image.Resampling.LANCZOS)


def _in_eight_bits(grey: Image.Image) -> Image.Image:
    """Pillow's own conversion clips 16-bit grey instead of scaling it, which leaves it white."""
    levels = np.asarray(grey)
    result = Image.fromarray((levels >> 8).astype(np.uint8))
    if "transparency" in grey.info:
        result.putalpha(Image.fromarray(levels != grey.info["transparency"]))
    return result


def _colour_converter(image: Image.Image) -> Callable[[Image.Image], Image.Image]:
    """By the picture's colour profile. Without it, print and wide-gamut colours come out wrong."""
    mode = "CMYK" if image.mode == "CMYK" else "RGB"
    transform = None
    if profile := image.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError, OSError):
            own, srgb = (
                ImageCms.ImageCmsProfile(io.BytesIO(profile)),
                ImageCms.createProfile("sRGB"),
            )
            transform = ImageCms.buildTransform(own, srgb, mode, "RGB")
    if transform is None:
        return lambda strip: strip.convert("RGB")
    return lambda strip: transform.apply(strip.convert(mode))
