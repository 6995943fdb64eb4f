"""Unpacks a workbook's XML within a budget, so that a swollen one costs little time or memory."""

import re
import zipfile

from game.cards import zips
from game.cards.refusal import Refusal

# These hold for all parts together. 5,000 rows of ten columns have about 400,000 tags.
MAX_BYTES = 16 * 1_048_576
MAX_TAGS = 500_000

Cells = dict[int, dict[int, str]]  # These are a sheet's texts, by row and then by column.


class Parts:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._members = {member.filename.lower(): member for member in archive.infolist()}
        self._bytes, self._tags = MAX_BYTES, MAX_TAGS

    def __contains__(self, path: str) -> bool:
        return path.lower().lstrip("/") in self._members

    def read(self, path: str, weight: int = 1) -> bytes:
        """Return a part. Each start and each end of an element counts as `weight` tags."""
        member = self._members[path.lower().lstrip("/")]
        if member.file_size > self._bytes:
            raise Refusal("workbook-too-big")
        self._bytes -= member.file_size
        # No workbook has a document type, whose entities could swell it again.
        if (data := zips.unpacked(self._archive, member)) is None or re.search(b"<\0?!\0?D", data):
            raise Refusal("workbook-damaged")
        if (tags := weight * (data.count(b"<") + data.count(b"/>"))) > self._tags:
            raise Refusal("workbook-too-big")
        self._tags -= tags
        return data
