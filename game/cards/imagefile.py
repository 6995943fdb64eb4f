"""Whether a photo is fit to keep as it is: small, and with no location or other camera data."""

import struct
from collections.abc import Iterator

MAX_SIDE = 1024  # pixels
PNG = b"\x89PNG\r\n\x1a\n"
JPEG = b"\xff\xd8"
# The parts that hold nothing but the picture and its colours.
_PNG_PLAIN = (b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"sRGB", b"gAMA", b"cHRM", b"iCCP")
_JPEG_FRAMES = (b"\xff\xc0", b"\xff\xc1", b"\xff\xc2")
_JPEG_PLAIN = (*_JPEG_FRAMES, b"\xff\xc4", b"\xff\xda", b"\xff\xdb", b"\xff\xdd")
_JPEG_LABELS = (b"JFIF\0", b"ICC_PROFILE\0")


def suffix(data: bytes) -> str:
    return "png" if data.startswith(PNG) else "jpg"


def stripped(data: bytes) -> bytes:
    """A whole PNG or JPEG without its other parts, which Safari adds even to a canvas."""
    if data.startswith(PNG):
        return PNG + b"".join(chunk for chunk in _chunks(data) if chunk[4:8] in _PNG_PLAIN)
    plain = (s for s in _segments(data) if s[:2] in _JPEG_PLAIN or s.startswith(_JPEG_LABELS, 4))
    return JPEG + b"".join(plain)


def is_prepared(data: bytes) -> bool:
    try:
        return stripped(data) == data and all(0 < side <= MAX_SIDE for side in _size(data))
    except (struct.error, ValueError):
        return False


def _size(data: bytes) -> tuple[int, ...]:
    if data.startswith(PNG):
        return struct.unpack_from(">II", data, 16)
    (frame,) = (segment for segment in _segments(data) if segment[:2] in _JPEG_FRAMES)
    return struct.unpack_from(">HH", frame, 5)


def _chunks(data: bytes) -> Iterator[bytes]:
    offset, kind = len(PNG), b""
    while kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", data, offset)
        yield data[offset : offset + 12 + length]
        offset += 12 + length


def _segments(data: bytes) -> Iterator[bytes]:
    offset = len(JPEG)
    while not data.startswith(b"\xff\xda", offset):
        mark, length = struct.unpack_from(">BxH", data, offset)
        if mark != 0xFF:
            raise ValueError("not a JPEG")
        yield data[offset : offset + 2 + length]
        offset += 2 + length
    yield data[offset : data.index(b"\xff\xd9", offset) + 2]  # the pixels
