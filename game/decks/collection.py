"""Holds every deck of this visit in one value. A change returns a new value, and loses no deck."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import NamedTuple

from game.cards.card import Pair, Photo
from game.cards.deck import Deck
from game.cards.sets import CLASSIC, SETS
from game.decks.draft import Draft, draft_of


@dataclass(frozen=True)
class OwnDeck:
    """Holds a deck that the player has made or opened, with each version that it has had."""

    # This is the deck as it first came. It has the key, and says how the deck is played.
    origin: Deck
    draft: Draft
    earlier: tuple[Draft, ...] = ()  # what Undo goes back to, with the latest last
    later: tuple[Draft, ...] = ()  # what Redo goes on to, with the next one first
    step: object = None  # This identifies the action that made the last change.
    kept: tuple[Deck, ...] = ()  # the versions that are in a file, or in a link that was sent

    @cached_property
    def deck(self) -> Deck:
        return replace(self.draft.deck(), key=self.origin.key, play=self.origin.play)

    def edited(self, draft: Draft, step: object = None) -> "OwnDeck":
        """Return it with another draft. Changes in a row with one `step` are undone together."""
        goes_on = step is not None and step == self.step
        earlier = self.earlier if goes_on else (*self.earlier, self.draft)
        return replace(self, draft=draft, earlier=earlier, later=(), step=step)

    def undone(self) -> "OwnDeck":
        if not self.earlier:
            return self
        earlier, later = self.earlier[:-1], (self.draft, *self.later)
        return replace(self, draft=self.earlier[-1], earlier=earlier, later=later, step=None)

    def redone(self) -> "OwnDeck":
        return replace(self.edited(self.later[0]), later=self.later[1:]) if self.later else self


class Collection(NamedTuple):
    sets: Mapping[str, Deck] = SETS  # the site's decks, which never change
    own: Mapping[str, OwnDeck] = {}
    current: str = CLASSIC.key  # the deck that is edited, saved, printed and dealt next
    awaited: object = None  # the key of a deck to deal once it is ready, or a file being opened
    in_address: Deck | None = None  # the deck that a reload would bring back

    def deck(self, key: str) -> Deck:
        """Return a deck as it was last edited."""
        return self.own[key].deck if key in self.own else self.sets[key]

    def draft(self, key: str) -> Draft:
        return self.own[key].draft if key in self.own else draft_of(self.sets[key])

    def listed(self) -> list[Deck]:
        """Return the player's decks, less any that was begun and never got a card."""
        return [own.deck for key, own in self.own.items() if key == self.current or self.used(key)]

    def used(self, key: str) -> bool:
        """Return whether an own deck holds, or once held, anything that the site's do not."""
        own = self.own[key]
        versions = (*own.earlier, *own.later)
        return self._is_original(own.deck) or any(draft.deck().pairs for draft in versions)

    def unsaved(self) -> list[Deck]:
        """Return the decks that would be lost if the page were left now."""
        decks = (own.deck for own in self.own.values() if own.deck not in own.kept)
        return [deck for deck in decks if deck != self.in_address and self._is_original(deck)]

    def key_of(self, deck: Deck) -> str | None:
        """Return the key of a deck with the same cards and title, if there is one."""
        held = (*self.sets.values(), *(own.deck for own in self.own.values()))
        return next((other.key for other in held if other == deck), None)

    def has_had(self, pairs: tuple[Pair, ...]) -> bool:
        """Return whether any deck has these pairs, or was made from them."""
        own = (deck for own in self.own.values() for deck in (own.origin, own.deck))
        return any(deck.pairs == pairs for deck in (*self.sets.values(), *own))

    def named(self, photo: Photo) -> Photo:
        """Return a photo with the name that it was given in the current deck or another."""
        known = (each for key in (self.current, *self.own) for each in self.deck(key).photos)
        return next((each for each in known if each.data == photo.data and each.name), photo)

    def with_new(self, deck: Deck, step: object = None) -> tuple["Collection", str]:
        """Return the collection with one more deck, and that deck's key.

        With a `step`, the deck is for photos that are still to come.
        """
        kind = "photos" if deck.photos or step else "words"
        keys = (f"{kind}_{number}" if number > 1 else kind for number in count(1))
        key = next(key for key in keys if key not in self.own)
        return self.with_own(OwnDeck(replace(deck, key=key), draft_of(deck), step=step)), key

    def with_own(self, own: OwnDeck) -> "Collection":
        return self._replace(own={**self.own, own.origin.key: own})

    def _is_original(self, deck: Deck) -> bool:
        return bool(deck.pairs) and deck not in self.sets.values()
