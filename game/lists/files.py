"""Tells what kind of file was given as a word list, and turns one that is plain text into text."""

import re
from typing import Literal, NamedTuple

from game.cards import deckfile
from game.cards.deck import MAX_TEXT_BYTES
from game.cards.refusal import Cause, Refusal
from game.lists import lines

START = 4096  # So many bytes tell a file's kind.
MAX_WORKBOOK_MEGABYTES = 20

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# Each kind of zip is known by a name inside it, or else by its own name.
_ZIPS: dict[Cause, tuple[bytes, tuple[str, ...]]] = {
    "document": (rb"word/|opendocument\.text", (".docx", ".odt", ".pages")),
    "anki-package": (rb"collection\.anki", (".apkg", ".colpkg")),
    "spreadsheet": (rb"Index/Document\.iwa|xl/workbook\.bin", (".numbers", ".xlsb")),
}
_WORD = re.compile(r'[^ \t,;"]+')


class File(NamedTuple):
    name: str
    data: bytes
    encoding: str

    @property
    def text(self) -> str:
        return lines.trimmed(lines.checked(self.data.decode(self.encoding, errors="replace")))


def kind(name: str, start: bytes, size: int) -> Literal["text", "workbook"]:
    """Return how to read a file, or refuse it with advice that fits its kind."""
    name, start = name.lower(), start[:START]
    if start.startswith(_ZIP):
        for cause, (inside, suffixes) in _ZIPS.items():
            if re.search(inside, start) or name.endswith(suffixes):
                raise Refusal(cause)
        if deckfile.INDEX.encode() in start:
            raise Refusal("deck-as-list")
        if size > MAX_WORKBOOK_MEGABYTES * 1_048_576:
            raise Refusal("workbook-too-big")
        return "workbook"
    if start.startswith(b"{\\rtf") or (start.startswith(_OLD_OFFICE) and ".doc" in name):
        raise Refusal("document")
    if start.startswith(_OLD_OFFICE):  # An .xlsx with a password is packed in this way too.
        raise Refusal("spreadsheet")
    if start.startswith(b"%PDF"):
        raise Refusal("pdf")
    if start.startswith((b"\x89PNG", b"\xff\xd8\xff")):
        raise Refusal("not-text")
    lines.checked(start.decode(errors="ignore"))  # This refuses JSON of any size.
    if size > MAX_TEXT_BYTES:
        raise Refusal("list-too-big")
    return "text"


def recoded(text: str, old: File, new: File) -> tuple[str, list[int]]:
    """Return a file's text in another encoding, with the changes that the player has made.

    An edited line is recoded word by word. The numbers are of lines with a word that was left.
    """
    old_text, new_text = old.text, new.text
    if text == old_text:
        return new_text, []
    known = dict(zip(old_text.split("\n"), new_text.split("\n"), strict=False))
    words: dict[str, str] = {}
    for before, after in (map(_WORD.findall, pair) for pair in known.items()):
        if len(before) == len(after):
            words.update(zip(before, after, strict=True))
    edited = {n: line for n, line in enumerate(text.split("\n"), 1) if line not in known}
    known |= {line: _WORD.sub(lambda w: words.get(w[0], w[0]), line) for line in edited.values()}
    left = [
        number
        for number, line in edited.items()
        if any(not word.isascii() and word not in words for word in _WORD.findall(line))
    ]
    return "\n".join(known[line] for line in text.split("\n")), left
