"""Synchronises the shelf with the decks that are kept on this device, and never loses an edit.

Each entry remembers the checksum of the file that it last read from or wrote to the device.
Comparing that checksum with the deck and with the device shows which of them has changed since.
"""

from dataclasses import replace
from typing import Literal, NamedTuple, Protocol

from game.cards.deck import Deck
from game.cards.refusal import Refusal
from game.decks import stored
from game.decks.collection import Entry, Label
from game.decks.draft import draft_of
from game.decks.shelf import Shelf

Fault = Literal["full", "refused", "kept-damaged", "kept-newer"]
Kind = Fault | Literal["gone", "both", "cut", "was-cut", "not-held", "held-damaged"]
Step = Literal["agree", "write", "read", "gone", "both"]


class News(NamedTuple):
    """Holds a message for the player. game.text.storing puts it into words."""

    kind: Kind
    deck: Deck = Deck(())


class DeviceError(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault


class Device(Protocol):
    """Describes the store on this device, which other tabs may change at any time."""

    async def labels(self) -> list[Label]: ...

    async def read(self, its_id: str) -> stored.File | None: ...

    async def swap(self, deck: Deck, expected: str, file: stored.File | None) -> bool:
        """Store or remove a deck's file, if its checksum there is `expected`. Else return False."""


def next_step(ours: str, shared: str, theirs: str) -> Step:
    """Return what to do, given three checksums. An empty one means that the deck is not kept.

    >>> next_step("b", "a", "a"), next_step("a", "a", "c"), next_step("b", "a", "c")
    ('write', 'read', 'both')
    """
    if ours == theirs:
        return "agree"
    if theirs == shared:
        return "write"
    if not theirs:
        return "gone"
    return "read" if ours in (shared, "") else "both"


class Keeper:
    """Does the synchronising, one call at a time, and adds messages for the player to `news`."""

    def __init__(self, shelf: Shelf, files: stored.Files, device: Device) -> None:
        self._shelf, self._files, self._device = shelf, files, device
        self.news: list[News] = []

    async def sync(self) -> None:
        try:
            self._shelf.set_kept(await self._device.labels())
        except DeviceError as error:
            for entry in self.tracked():
                self._fail(entry, error.fault)
            return
        for key in [entry.key for entry in self.tracked()]:
            try:
                while await self._step(self._shelf.decks.own[key]):
                    self._shelf.set_kept(await self._device.labels())
            except DeviceError as error:
                self._fail(self._shelf.decks.own[key], error.fault)

    async def fetch(self, its_id: str) -> Entry | None:
        """Return the kept deck with this id, after putting it on the shelf if necessary."""
        await self.sync()
        entry, label = self._shelf.decks.with_id(its_id), self._shelf.decks.kept.get(its_id)
        if label and not (entry and entry.is_kept):
            try:
                if file := await self._device.read(its_id):
                    self._take(file, its_id)
            except DeviceError as error:
                self.news.append(News(error.fault, Deck((), label.title)))
        entry = self._shelf.decks.with_id(its_id)
        return entry if entry and entry.is_kept else None

    def replace_with(self, deck: Deck) -> str:
        """Make a file's deck the latest version of the kept deck with its id. Return its key."""
        draft, entry = draft_of(deck), self._shelf.decks.with_id(deck.id)
        if entry and entry.is_kept:
            entry = entry.edited(draft)
        else:  # This is a second version with a new id, or the kept file could not be read.
            label = self._shelf.decks.kept.get(deck.id)
            entry = self._shelf.new_entry(draft, deck.id)
            entry = replace(entry, is_kept=True, revision=label.revision if label else "")
        self._shelf.put(replace(entry, filed=(*entry.filed, deck), play=deck.play))
        return entry.key

    def is_behind(self) -> bool:
        """Return whether a kept deck has a change that has not reached the device yet."""
        kept = (entry for entry in self.tracked() if entry.is_kept and not entry.has_copy)
        return any(self._files.of(entry).revision != entry.revision for entry in kept)

    def tracked(self) -> list[Entry]:
        """Return the decks that are kept, or that still have to be removed from the device."""
        return [
            entry for entry in self._shelf.decks.own.values() if entry.is_kept or entry.revision
        ]

    async def _step(self, entry: Entry) -> bool:
        """Take one step for a deck, and return whether another may be needed."""
        shelf, label = self._shelf, self._shelf.decks.kept.get(entry.id)
        file = self._files.of(entry) if entry.is_kept else None
        ours, theirs = file.revision if file else "", label.revision if label else ""
        match next_step(ours, entry.revision, theirs) if file or entry.revision else None:
            case "agree" | None:
                shelf.put(replace(entry, revision=ours, refused=""))
                return False
            case "write":
                if await self._device.swap(entry.deck, theirs, file):
                    shelf.put(replace(shelf.decks.own[entry.key], revision=ours, refused=""))
            case "read":
                newer = await self._device.read(entry.id)
                if newer and shelf.decks.own[entry.key] is entry:  # It may be edited meanwhile.
                    shelf.put(self._with_file(entry, newer))
            case "gone":
                shelf.put(replace(entry, is_kept=False, revision="", refused=""))
                self.news.append(News("gone", entry.deck))
            case "both":
                shelf.put(replace(entry, id=shelf.new_id(), revision=""))
                self.news.append(News("both", entry.deck))
        return True

    def _take(self, file: stored.File, its_id: str) -> None:
        """Put a kept deck on the shelf, unless that version is there already."""
        entry = self._with_file(self._shelf.new_entry(stored.UNREAD, its_id), file)
        same = self._shelf.decks.with_id(its_id)
        if same and same.deck == entry.deck:
            entry = self._with_file(same, file)
        self._shelf.put(replace(entry, is_kept=True))

    def _with_file(self, entry: Entry, file: stored.File) -> Entry:
        try:
            newer = self._files.read_into(entry, file.data)
        except Refusal as refusal:
            is_newer = refusal.cause == "deck-newer"
            raise DeviceError("kept-newer" if is_newer else "kept-damaged") from None
        return replace(newer, id=entry.id, revision=file.revision)

    def _fail(self, entry: Entry, fault: Fault) -> None:
        """Record that a deck could not be written, and tell the player once for each version."""
        revision = self._files.of(entry).revision
        refused = revision if revision != entry.revision else ""
        if not entry.is_kept or refused not in ("", entry.refused):
            # A deck that could not be removed is still kept. One that was never stored is not.
            self._shelf.put(replace(entry, is_kept=bool(entry.revision), refused=refused))
            self.news.append(News(fault, entry.deck))
