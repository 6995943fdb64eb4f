"""Turns an entry into the deck file that the tab or the device stores, and back again.

It is an ordinary deck file with one more field, "draft", for what only the card maker knows.
The format is in docs/deck-file.md, and every later release must read it.
"""

import zlib
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple, get_args

from game.cards import deckfile
from game.cards.card import BLANK
from game.cards.deck import Deck
from game.cards.topics import COVER
from game.decks.collection import Entry
from game.decks.draft import Draft, Mark, Origin, Row, draft_of
from game.decks.editing import with_attachments

UNREAD = Draft()  # This is the draft of a new entry whose file is about to be read.
_BLANKS = {(True, False): "first", (False, True): "second", (True, True): "both"}


class File(NamedTuple):
    data: bytes
    revision: str  # This checksum tells two versions apart.


class Files:
    """Reads and writes stored files. It caches each deck's file, because photos take time."""

    def __init__(self) -> None:
        self._latest: dict[str, tuple[object, File]] = {}

    def of(self, entry: Entry) -> File:
        if entry.key not in self._latest or self._latest[entry.key][0] != _content(entry):
            self._note(entry, write(entry))
        return self._latest[entry.key][1]

    def read_into(self, entry: Entry, data: bytes) -> Entry:
        """Return an entry with a file as its latest version.

        Undo brings back the version before.
        """
        deck, draft, is_filed = read(data)
        if entry.draft is UNREAD:
            entry = replace(entry, draft=draft)
        elif entry.draft != draft:
            entry = entry.edited(draft)
        filed = entry.filed + (deck,) * is_filed
        entry = replace(entry, id=deck.id or entry.id, filed=filed, play=deck.play)
        if deck.id:
            self._note(entry, data)
        return entry

    def _note(self, entry: Entry, data: bytes) -> None:
        self._latest[entry.key] = _content(entry), File(data, checksum(data))


def checksum(data: bytes) -> str:
    """Return sixteen hexadecimal digits, which can also serve as the id of a file that has none."""
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"


def cover(deck: Deck) -> bytes:
    """Return a small file for the deck's tile. A tile plays no sound, so each is cut to a byte."""
    first = Deck(deck.pairs[:COVER])
    return deckfile.write(with_attachments(first, dict.fromkeys(first.sounds, b"-")))


def write(entry: Entry) -> bytes:
    draft = entry.draft
    rows = {str(n): note for n, row in enumerate(draft.rows, 1) if (note := _note_on(row))}
    notes = {"filed": entry.deck in entry.filed, "names": draft.with_names, "rows": rows}
    return deckfile.write(entry.deck, draft=notes)


def read(data: bytes) -> tuple[Deck, Draft, bool]:
    """Return a stored file's deck and draft, and whether the player has that deck as a file."""
    deck, index = deckfile.read_with_index(data)
    notes = fields(index.get("draft"))
    draft = _with_rows(deck, fields(notes["rows"])) if "rows" in notes else draft_of(deck)
    draft = draft._replace(with_names=bool(notes.get("names", draft.with_names)))
    return deck, draft, notes.get("filed") is True


def _content(entry: Entry) -> object:
    return entry.draft, entry.id, entry.play, entry.deck in entry.filed


def _note_on(row: Row) -> dict[str, object]:
    """Return what the card maker knows about a row, apart from its cards."""
    blank = _BLANKS.get((row.cards[0] == BLANK, row.cards[1] == BLANK))
    note = {"blank": blank, "mark": row.mark, "replaced": row.replaced}
    return {k: v for k, v in (note | {row.origin: row.origin != "player"}).items() if v}


def _with_rows(deck: Deck, notes: dict[str, Any]) -> Draft:
    rows, filled = [], iter(deck.pairs)
    for note in (fields(notes.get(str(number))) for number in count(1)):
        blank, mark, replaced = note.get("blank"), note.get("mark"), note.get("replaced")
        if not (pair := (BLANK, BLANK) if blank == "both" else next(filled, None)):
            break
        pair = BLANK if blank == "first" else pair[0], BLANK if blank == "second" else pair[1]
        origin: Origin = next(filter(note.get, get_args(Origin)), "player")
        mark = mark if mark in get_args(Mark) else None
        rows.append(Row(pair, origin, mark, replaced if isinstance(replaced, str) else ""))
    return Draft(tuple(rows), deck.title, deck.languages)


def fields(value: object) -> dict[str, Any]:
    """Return a JSON object's fields, or none. A damaged note must not cost the player the cards."""
    return value if isinstance(value, dict) else {}
