"""Recognises the kind of file that was given as a word list, and decodes a text file."""

import re
from collections.abc import Mapping
from enum import Enum
from typing import Literal, NamedTuple

from game.cards import deckfile
from game.cards.deck import MAX_TEXT_BYTES
from game.cards.refusal import Cause, Refusal
from game.lists import lines

START = 4096  # This many bytes are enough to recognise a kind of file.
MAX_WORKBOOK_MEGABYTES = 20

_ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# Each kind of zip is known by a name inside it, or else by its own name.
_ZIPS: dict[Cause, tuple[bytes, tuple[str, ...]]] = {
    "document": (rb"word/|opendocument\.text", (".docx", ".odt", ".pages")),
    "anki-package": (rb"collection\.anki", (".apkg", ".colpkg")),
    "spreadsheet": (rb"Index/Document\.iwa|xl/workbook\.bin", (".numbers", ".xlsb")),
}


class File(NamedTuple):
    name: str
    data: bytes
    encoding: str

    @property
    def text(self) -> str:
        text = lines.checked(self.data.decode(self.encoding, errors="replace"))
        return "\n".join(text.split("\n")[: max(lines.filled(text), default=0)])


# These are the reasons for which something in a workbook is left out.
Unread = Enum("Unread", "HIDDEN_SHEET HIDDEN ERROR PICTURE FORMULA FORMAT TOO_WIDE")


class Sheet(NamedTuple):
    text: str | Refusal
    unread: Mapping[Unread, list[str]]  # Each reason has the names of its cells.


Sheets = Mapping[str, Sheet]


def kind(name: str, start: bytes, size: int) -> Literal["text", "workbook"]:
    """Return how to read a file, or refuse it with advice that fits its kind."""
    name, start = name.lower(), start[:START]
    if start.startswith(_ZIP):
        for cause, (inside, suffixes) in _ZIPS.items():
            if re.search(inside, start) or name.endswith(suffixes):
                raise Refusal(cause)
        if deckfile.INDEX.encode() in start:
            raise Refusal("deck-as-list")
    if start.startswith(b"{\\rtf") or (start.startswith(OLD_OFFICE) and ".doc" in name):
        raise Refusal("document")
    if start.startswith((_ZIP, OLD_OFFICE)):  # An .xlsx with a password begins like an .xls.
        if size > MAX_WORKBOOK_MEGABYTES * 1_048_576:
            raise Refusal("workbook-too-big", limit=MAX_WORKBOOK_MEGABYTES)
        return "workbook"
    if start.startswith(b"%PDF"):
        raise Refusal("pdf")
    if start.startswith((b"\x89PNG", b"\xff\xd8\xff")):
        raise Refusal("not-text")
    lines.checked(start.decode(errors="ignore"))  # This refuses JSON of any size.
    if size > MAX_TEXT_BYTES:
        raise Refusal("list-too-big")
    return "text"
