"""A palette picture as a PNG file.

Pillow's own writer hands zlib one row at a time, which takes twice as long and packs worse.
"""

import struct
from collections.abc import Iterator

from PIL import Image
from zlib_ng import zlib_ng

STRIP = 280  # Rows at a time, so that no whole copy of the picture is needed.

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3


def encode(indices: Image.Image, colours: bytes, level: int) -> bytes:
    packer = zlib_ng.compressobj(level)
    chunks = (
        b"IHDR" + struct.pack(">IIBB3x", *indices.size, _BITS, _INDEXED),
        b"PLTE" + colours,
        b"IDAT" + b"".join(map(packer.compress, _strips(indices))) + packer.flush(),
        b"IEND",
    )
    return _SIGNATURE + b"".join(map(_framed, chunks))


def _strips(image: Image.Image) -> Iterator[bytes]:
    for top in range(0, image.height, STRIP):
        # A column of zeros on the left says of each row that it is not filtered.
        yield image.crop((-1, top, image.width, min(top + STRIP, image.height))).tobytes()


def _framed(chunk: bytes) -> bytes:
    return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib_ng.crc32(chunk))
