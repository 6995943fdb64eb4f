"""Checks whether a photo can be kept as it is: small, undamaged, and with no camera data."""

import struct
import zlib
from collections.abc import Iterator
from math import ceil

MAX_SIDE = 1024  # pixels
MAX_MEGABYTES = 50  # This limits any photo before it is scaled.
MAX_PARTS = 2000  # Real photos have far fewer. Reading millions of parts would take seconds.
PNG = b"\x89PNG\r\n\x1a\n"
JPEG = b"\xff\xd8"
# These parts hold nothing but the picture and its colours.
_PNG_PLAIN = (b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"sRGB", b"gAMA", b"cHRM", b"iCCP")
_JPEG_FRAMES = (b"\xff\xc0", b"\xff\xc1", b"\xff\xc2")
_JPEG_PLAIN = (*_JPEG_FRAMES, b"\xff\xc4", b"\xff\xda", b"\xff\xdb", b"\xff\xdd")
_JPEG_LABELS = (b"JFIF\0", b"ICC_PROFILE\0")


def suffix(data: bytes) -> str:
    return "png" if data.startswith(PNG) else "jpg"


def stripped(data: bytes) -> bytes:
    """Return a PNG or JPEG with no metadata. Safari adds some even when it saves a canvas."""
    if data.startswith(PNG):
        return PNG + b"".join(chunk for chunk in _chunks(data) if chunk[4:8] in _PNG_PLAIN)
    plain = (s for s in _segments(data) if s[:2] in _JPEG_PLAIN or s.startswith(_JPEG_LABELS, 4))
    return JPEG + b"".join(plain)


def is_prepared(data: bytes) -> bool:
    try:
        return stripped(data) == data and all(0 < side <= MAX_SIDE for side in _size(data))
    except (struct.error, ValueError):
        return False


def lacks_pixels(data: bytes) -> bool:
    """Return whether a PNG's or a JPEG's pixels are plainly damaged, or too few for its size.

    Browsers draw such a JPEG in grey and report no error, and the build has no browser to ask.
    """
    try:
        width, height = _size(data)
        if data.startswith(PNG):
            parts = [chunk for chunk in _chunks(data) if chunk[4:8] == b"IDAT"]
            if any(zlib.crc32(part[4:-4]).to_bytes(4) != part[-4:] for part in parts):
                return True
            packed = b"".join(part[8:-4] for part in parts)
            # This is in bytes, at one bit a pixel.
            least = min(width * height // 8 + 1, MAX_SIDE**2)
            return len(zlib.decompressobj().decompress(packed, least)) < least
        *_, scan = _segments(data)
    except zlib.error:
        return True
    except (struct.error, ValueError):  # It is another kind of file, so the browser must decide.
        return False
    pixels, blocks = scan[2 + scan[3] : -2], ceil(width / 8) * ceil(height / 8)
    # Each block needs at least one bit. A blank block needs less than two bytes.
    return len(pixels) < blocks // 8 or (len(pixels) > 2 * blocks + 16 and not pixels.strip(b"\0"))


def _size(data: bytes) -> tuple[int, ...]:
    if data.startswith(PNG):
        return struct.unpack_from(">II", data, 16)
    (frame,) = (segment for segment in _segments(data) if segment[:2] in _JPEG_FRAMES)
    return struct.unpack_from(">HH", frame, 5)


def _chunks(data: bytes) -> Iterator[bytes]:
    offset = len(PNG)
    for _ in range(MAX_PARTS):
        length, kind = struct.unpack_from(">I4s", data, offset)
        yield data[offset : offset + 12 + length]
        if kind == b"IEND":
            return
        offset += 12 + length
    raise ValueError("The PNG has too many parts.")


def _segments(data: bytes) -> Iterator[bytes]:
    offset = len(JPEG)
    for _ in range(MAX_PARTS):
        mark, length = struct.unpack_from(">2sH", data, offset)
        if mark == b"\xff\xda":  # The pixels follow, up to the end mark.
            yield data[offset : data.index(b"\xff\xd9", offset + 4) + 2]
            return
        if mark[0] != 0xFF:
            break
        yield data[offset : offset + 2 + length]
        offset += 2 + length
    raise ValueError("It is not a JPEG.")
