"""Holds every deck of this visit in one value. A change returns a new value, and loses no deck."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from game.cards.deck import Deck
from game.cards.sets import CLASSIC, SETS
from game.decks.draft import Draft, draft_of
from game.decks.ticket import Ticket
from game.engine.board import TINY
from game.engine.remembered import Play


class Step:
    """Identifies one action of the player's. Undo takes back all edits with one step together."""


class Label(NamedTuple):
    """Describes a deck on this device, so that it can be listed without reading its file."""

    id: str
    revision: str  # the checksum of its file
    number: int  # its place in the list
    title: str
    language: str  # the language of its second side


@dataclass(frozen=True)
class Entry:
    """Holds a deck that the player has made or opened, with each version that it has had."""

    key: str  # This never changes during a visit.
    id: str  # Two versions of a deck have the same id, unless the player keeps both.
    draft: Draft
    earlier: tuple[Draft, ...] = ()  # what Undo goes back to, with the latest last
    later: tuple[Draft, ...] = ()  # what Redo goes on to, with the next one first
    step: Step | None = None  # the step of the last edit
    filed: tuple[Deck, ...] = ()  # the versions that are in a file
    linked: tuple[Deck, ...] = ()  # the versions that are in a link, and may be in the address
    play: Play = field(default_factory=dict)  # the board and options in its latest file
    is_cut: bool = False  # It is too large for the tab, which holds only its words.
    is_kept: bool = False  # The player has ticked "Keep on this device".
    revision: str = ""  # the checksum of the file that this tab last read from or put on the device
    refused: str = ""  # the checksum of a newer file that the device refused to store

    @cached_property
    def deck(self) -> Deck:
        return replace(self.draft.deck(), key=self.key, id=self.id, play=self.play)

    @property
    def is_on_device(self) -> bool:
        """Return whether the device has its latest version, or is about to be given that."""
        return self.is_kept and not self.refused

    @property
    def has_copy(self) -> bool:
        """Return whether its latest version is in a file or a link."""
        return self.deck in (*self.filed, *self.linked)

    def before(self, step: Step | None) -> Draft:
        """Return the draft that an edit starts from. Edits with the same `step` count as one."""
        return self.earlier[-1] if step and step is self.step else self.draft

    def edited(self, draft: Draft, step: Step | None = None) -> "Entry":
        earlier = self.earlier if step and step is self.step else (*self.earlier, self.draft)
        return replace(self, draft=draft, earlier=earlier, later=(), step=step)

    def undone(self) -> "Entry":
        if not self.earlier:
            return self
        earlier, later = self.earlier[:-1], (self.draft, *self.later)
        return replace(self, draft=self.earlier[-1], earlier=earlier, later=later, step=None)

    def redone(self) -> "Entry":
        return replace(self.edited(self.later[0]), later=self.later[1:]) if self.later else self


class Collection(NamedTuple):
    sets: Mapping[str, Deck] = SETS  # the site's decks, which never change, by their names
    own: Mapping[str, Entry] = {}
    current: str = CLASSIC.key  # the deck that is edited, shared and dealt next
    pending: Ticket | None = None  # the ticket for cards that the player is waiting for
    words: str = ""  # the text in Word list, which is not a deck yet
    kept: Mapping[str, Label] = {}  # the decks on this device, by their ids

    def deck(self, key: str) -> Deck:
        """Return a deck as it was last edited."""
        return self.own[key].deck if key in self.own else self.sets[key]

    def draft(self, key: str, before: Step | None = None) -> Draft:
        return self.own[key].before(before) if key in self.own else draft_of(self.sets[key])

    def next_deck(self, dealt: Deck) -> Deck:
        """Return the deck for Restart. If the current one is too small, it is the one in play."""
        current = self.deck(self.current)
        return self.deck(dealt.key) if current.capacity < TINY.pairs else current

    def is_kept(self, deck: Deck) -> bool:
        return deck.key in self.own and self.own[deck.key].is_kept

    def with_id(self, wanted: str) -> Entry | None:
        """Return the deck with this id.

        If there are several, prefer a kept one, then the latest.
        """
        versions = [entry for entry in reversed([*self.own.values()]) if entry.id == wanted]
        return max(versions, key=lambda entry: entry.is_kept, default=None)

    def listed(self) -> list[Deck]:
        """Return the decks to list as the player's own.

        An empty deck or an unchanged copy of a set is left out, unless it is kept or has been
        edited.
        """
        return [
            entry.deck
            for entry in self.own.values()
            if self._is_original(entry.deck)
            or entry.is_kept
            or any(draft.deck().pairs for draft in (*entry.earlier, *entry.later))
        ]

    def unsaved(self) -> list[Deck]:
        """Return the decks whose cards are in no file and no link, and are not on the device."""
        decks = (e.deck for e in self.own.values() if not (e.is_on_device or e.has_copy))
        return [deck for deck in decks if self._is_original(deck)]

    def is_public(self, deck: Deck) -> bool:
        """Return whether a deck may go in the browser's history: it is the site's or in a link."""
        return deck in self.sets.values() or deck in self.own[deck.key].linked

    def key_of(self, deck: Deck) -> str | None:
        """Return the key of an equal deck. A kept deck with another id does not count."""
        own = (e.deck for e in self.own.values() if not e.is_kept or deck.id in ("", e.id))
        return next((other.key for other in (*self.sets.values(), *own) if other == deck), None)

    def with_entry(self, entry: Entry) -> "Collection":
        return self._replace(own={**self.own, entry.key: entry})

    def _is_original(self, deck: Deck) -> bool:
        return bool(deck.pairs) and deck not in self.sets.values()
