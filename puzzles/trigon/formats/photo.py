"""Telling a picture from a game file, and the limits on one. No picture is decoded here."""

import re

#: A phone's JPEG of 50 million pixels takes about 15 MiB.
MAX_BYTES = 30 * 2**20
MAX_PIXELS = 80_000_000

#: JPEG, PNG, WebP and the HEIF family.
_SIGNATURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG\r\n\x1a\n|RIFF....WEBP|\0...ftyp(?:he[iv][cxms]|m[is]f1)", re.DOTALL
)


def is_photo(content: bytes) -> bool:
    return bool(_SIGNATURE.match(content))
