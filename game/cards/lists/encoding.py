"""Guesses the encoding of a file, with chardet. The player may overrule the guess."""

import chardet

from game.cards.lists.codepages import GUESSED
from game.cards.refusal import Refusal

_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods, .numbers; .xls
_DOCUMENTS = (b"%PDF", b"{\\rtf", b"\x89PNG")


def guess(data: bytes) -> str:
    """Return one of `GUESSED`, or refuse a file that is not plain text."""
    if data.startswith(_SPREADSHEETS):
        raise Refusal("spreadsheet")
    found = chardet.detect(data, include_encodings=GUESSED, compat_names=False)["encoding"]
    if found is None or data.startswith(_DOCUMENTS):
        raise Refusal("not-text")
    return found
