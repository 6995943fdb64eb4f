"""Decides which files a tab holds through a reload, and puts them back on the shelf.

Each entry in the tab's history has its own copy of the files, with a count of changes. The copy
with the highest count is the latest. The format is in docs/deck-file.md. A reload may bring a newer
release, which must be able to read it.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Protocol, TypedDict

from game.cards import deckfile
from game.cards.card import Card, Photo, card_from_text, with_sound
from game.cards.refusal import Refusal
from game.decks import stored
from game.decks.collection import Collection, Entry
from game.decks.keeping import News
from game.decks.shelf import Shelf

MEGABYTES = 15  # This is for all decks together. Firefox refuses more than 16.
ROOM = MEGABYTES * 1_048_576


class Held(TypedDict):
    key: str
    file: bytes
    linked: bool
    cut: bool  # The file has only the deck's words.
    kept: bool
    revision: str


class History(Protocol):
    """Describes the state of the current entry in the tab's history. It may be damaged."""

    def count(self) -> int: ...

    def read(self) -> object: ...

    def write(self, fields: Mapping[str, object]) -> bool:
        """Change these fields. Return False if the browser refuses."""


class Holder:
    """Reads and writes the tab's copy of the decks, and adds messages for the player to `news`."""

    def __init__(
        self, shelf: Shelf, files: stored.Files, history: History, news: list[News]
    ) -> None:
        self._shelf, self._files, self._history, self._news = shelf, files, history, news
        self._count = -1  # No entry has been read yet.
        self._written: object = None  # the files and words that were last written
        self._is_refused = False
        self.size = 0  # the bytes that were last written

    def take_in(self) -> None:
        """Put this entry's decks on the shelf. One that is there already changes only if older."""
        if (count := self._history.count()) == self._count:
            return
        state, is_newer = stored.fields(self._history.read()), count > self._count
        self._count, self._written = max(count, self._count), None
        listed = state.get("files") or _first_format(state.get("decks"))
        for held in listed if isinstance(listed, list) else [listed]:
            try:
                self._take(stored.fields(held), is_newer)
            except Refusal:
                self._news.append(News("held-damaged"))
        if is_newer and isinstance(words := state.get("words"), str):
            self._shelf.set_words(words)

    def write(self) -> None:
        """Write every deck. If the browser refuses that, try again with only their words."""
        self.take_in()
        decks, was_refused = self._shelf.decks, self._is_refused
        for room in ROOM, 0:
            files = to_hold(decks, self._files, room)
            self._is_refused = not self._write(files, decks.words)
            if not self._is_refused:
                break
        self._news += [News("not-held")] * (self._is_refused and not was_refused)
        cut = {each["key"] for each in files if each["cut"]}
        for entry in decks.own.values():
            is_cut = entry.key in cut and not entry.is_on_device
            if is_cut and not (entry.is_cut or self._is_refused):
                self._news.append(News("cut", entry.deck))
            self._shelf.put(replace(entry, is_cut=is_cut))

    def _write(self, files: list[Held], words: str) -> bool:
        if (files, words) == self._written or not (files or words or self._count):
            return True
        fields = {"count": self._count + 1, "files": files, "words": words, "decks": ""}
        if is_written := self._history.write(fields):
            self._count, self._written = self._count + 1, (files, words)
            self.size = sum(len(each["file"]) for each in files)
        return is_written

    def _take(self, held: dict[str, object], is_newer: bool) -> None:
        key, data, is_cut = str(held.get("key")), held.get("file"), held.get("cut") is True
        if not (key.startswith("#") and isinstance(data, bytes | memoryview)):
            raise Refusal("deck-damaged")
        if (known := self._shelf.decks.own.get(key)) and (is_cut or not is_newer):
            return
        entry = known or Entry(key, self._shelf.new_id(), stored.UNREAD)
        entry = self._files.read_into(entry, bytes(data))
        linked = entry.linked + (entry.deck,) * (held.get("linked") is True)
        is_kept, revision = held.get("kept") is True, str(held.get("revision") or "")
        self._shelf.put(replace(entry, linked=linked, is_kept=is_kept, revision=revision))
        self._news += [News("was-cut", entry.deck)] * is_cut


def to_hold(decks: Collection, files: stored.Files, room: int) -> list[Held]:
    """Return the files for the tab. If there is too little room, unsaved decks come first."""
    held: dict[str, Held] = {}
    # An emptied deck is stored too. Otherwise the Back button would bring back its old cards.
    in_turn = sorted(decks.own.values(), key=lambda it: it.key != decks.current)
    for entry in sorted(in_turn, key=lambda it: (it.is_on_device, it.has_copy)):
        key, is_linked = entry.key, entry.deck in entry.linked
        if entry.deck.weight <= max(0, room):
            data, is_cut = files.of(entry).data, False
            is_kept, revision, room = entry.is_kept, entry.revision, room - len(data)
        elif entry.is_kept and entry.revision == files.of(entry).revision:
            continue  # The device will bring it back.
        else:
            data, is_cut, is_kept, revision = stored.write(_words_of(entry)), True, False, ""
        held[key] = Held(
            key=key, file=data, linked=is_linked, cut=is_cut, kept=is_kept, revision=revision
        )
    return [held[key] for key in decks.own if key in held]


def _words_of(entry: Entry) -> Entry:
    """Return a copy of a deck with no sounds, no id, and names in place of photos."""

    def word(card: Card) -> Card:
        return card_from_text(card.name) if isinstance(card, Photo) else with_sound(card, b"")

    rows = (
        row._replace(cards=(word(row.cards[0]), word(row.cards[1]))) for row in entry.draft.rows
    )
    return Entry(entry.key, "", entry.draft._replace(rows=tuple(rows)), play=entry.play)


def _first_format(text: object) -> list[object]:
    """Return the decks in the JSON that an older release stored, converted to deck files."""
    decks: object = None if text else []
    if text and isinstance(text, str):
        with suppress(Refusal):
            decks = deckfile.parsed(text.encode(errors="replace"))
    return [
        {"key": f"#{number}", "file": deckfile.zipped(deck | {"draft": deck}, {})}
        if isinstance(deck, dict)
        else deck
        for number, deck in enumerate(decks if isinstance(decks, list) else [decks])
    ]
