"""Removes a sound's metadata before it is published, because that may name a person or a place.

The build has no decoder, so an MP3 or an M4A is converted later, in the visitor's browser.
"""

import re
from collections.abc import Iterator


def removed(data: bytes) -> bytes | None:
    """Return a WAV, an MP3 or an M4A without its tags, or None if the file is none of these."""
    while data.startswith(b"ID3"):
        size = sum(byte << 7 * place for place, byte in enumerate(reversed(data[6:10])))
        data = data[10 + size :].lstrip(b"\0")
    if data.startswith(b"RIFF") and data[8:12] == b"WAVE":
        body = b"WAVE" + b"".join(_sound_chunks(data))
        return b"RIFF" + len(body).to_bytes(4, "little") + body
    if data[4:8] == b"ftyp":
        return b"".join(_blanked_boxes(data))
    if re.match(b"\xff[\xe0-\xff]", data):
        data = data[:-128] if data[-128:].startswith(b"TAG") else data
        return data.partition(b"APETAGEX")[0]
    return None


def _sound_chunks(wav: bytes) -> Iterator[bytes]:
    start = 12
    while start < len(wav):
        size = int.from_bytes(wav[start + 4 : start + 8], "little")
        chunk = wav[start : start + 8 + size + size % 2]
        if chunk.startswith((b"fmt ", b"data")):
            yield chunk
        start += len(chunk)


def _blanked_boxes(data: bytes, within: tuple[bytes, ...] = (b"moov", b"trak")) -> Iterator[bytes]:
    """Yield the boxes of an M4A.

    Metadata is overwritten, so that the index's offsets stay right.
    """
    start = 0
    while start < len(data):
        size, kind = int.from_bytes(data[start : start + 4]), data[start + 4 : start + 8]
        size = int.from_bytes(data[start + 8 : start + 16]) if size == 1 else size
        box = data[start : start + size if size >= 8 else None]
        if kind in (b"udta", b"meta", b"uuid", b"free"):
            yield len(box).to_bytes(4) + b"free" + bytes(len(box) - 8)
        elif kind in within[:1]:
            yield from (box[:8], *_blanked_boxes(box[8:], within[1:]))
        else:
            yield box
        start += len(box)
