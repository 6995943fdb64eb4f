"""Turns an entry into the deck file that the tab or the device stores, and back again.

It is an ordinary deck file with one more field, "draft", for what only the card maker knows.
The format is in docs/deck-file.md, and every later release must read it.
"""

import zlib
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from game.cards import deckfile
from game.cards.card import BLANK, Card, Pair, Word
from game.cards.deck import Deck
from game.cards.topics import COVER
from game.decks.collection import Entry
from game.decks.draft import Draft, Mark, draft_of
from game.decks.editing import with_attachments

UNREAD = Draft()  # This is the draft of a new entry whose file is about to be read.
_BLANKS = {(True, False): "first", (False, True): "second", (True, True): "both"}


class File(NamedTuple):
    data: bytes
    revision: str  # This checksum tells two versions apart.


class Files:
    """Reads and writes stored files. A deck is written once per change, as photos take time."""

    def __init__(self) -> None:
        self._latest: dict[str, tuple[object, File]] = {}

    def of(self, entry: Entry) -> File:
        if entry.key not in self._latest or self._latest[entry.key][0] != _content(entry):
            self._note(entry, write(entry))
        return self._latest[entry.key][1]

    def read_into(self, entry: Entry, data: bytes) -> Entry:
        """Return an entry with a file as its latest version. Undo goes back to any that it had."""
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
    """Return a small file for the deck's tile. It is never played, so one byte is each sound."""
    first = Deck(deck.pairs[:COVER])
    return deckfile.write(with_attachments(first, dict.fromkeys(first.sounds, b"-")))


def write(entry: Entry) -> bytes:
    draft = entry.draft
    rows = {str(n): row for n, pair in enumerate(draft.pairs, 1) if (row := _row(draft, pair))}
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


def _row(draft: Draft, pair: Pair) -> dict[str, object]:
    """Return what the card maker knows about a row, apart from its cards."""
    row = {
        "blank": _BLANKS.get((pair[0] == BLANK, pair[1] == BLANK)),
        "mark": draft.marks.get(pair),
        "supplied": pair in draft.supplied,
        "found": pair[1] in draft.found,
        "replaced": (draft.found.get(pair[1]) or BLANK).text,
    }
    return {name: value for name, value in row.items() if value}


def _with_rows(deck: Deck, rows: dict[str, Any]) -> Draft:
    pairs: list[Pair] = []
    supplied, filled = set(), iter(deck.pairs)
    found: dict[Card, Word | None] = {}
    marks: dict[Pair, Mark] = {}
    for row in (fields(rows.get(str(number))) for number in count(1)):
        blank = row.get("blank")
        if not (pair := (BLANK, BLANK) if blank == "both" else next(filled, None)):
            break
        pair = BLANK if blank == "first" else pair[0], BLANK if blank == "second" else pair[1]
        pairs.append(pair)
        if row.get("mark") in ("unmatched", "doubtful"):
            marks[pair] = row["mark"]
        if row.get("supplied"):
            supplied.add(pair)
        if row.get("found"):
            word = row.get("replaced")
            found[pair[1]] = Word(word, pair[1].sound) if isinstance(word, str) else None
    return Draft(tuple(pairs), deck.title, deck.languages, False, frozenset(supplied), found, marks)


def fields(value: object) -> dict[str, Any]:
    """Return a JSON object's fields. Damage to a note is no reason to refuse the cards."""
    return value if isinstance(value, dict) else {}
