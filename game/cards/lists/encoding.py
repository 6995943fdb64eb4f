"""The encoding of a file. The guess is chardet's, and the player may overrule it."""

import chardet

from game.cards.lists.codepages import GUESSED
from game.cards.refusal import Refusal

_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods, .numbers; .xls
_DOCUMENTS = (b"%PDF", b"{\\rtf", b"\x89PNG")


def guess(data: bytes) -> str:
    """One of `GUESSED`."""
    if data.startswith(_SPREADSHEETS):
        raise Refusal("spreadsheet")
    found = chardet.detect(data, include_encodings=GUESSED, compat_names=False)["encoding"]
    if found is None or data.startswith(_DOCUMENTS):
        raise Refusal("not-text")
    return found
