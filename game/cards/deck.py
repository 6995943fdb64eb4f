"""A deck holds the pairs that a game is dealt from."""

import re
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from game.cards.card import Card, Pair, Photo, Picture, appearance, card_from_text
from game.cards.matching import Edge, disjoint

MAX_PAIRS = 5000
MAX_PHOTOS = 100
MAX_SOUNDS = 100
MAX_TITLE = 60
MAX_TEXT_BYTES = 1_048_576  # This limits a word list, whether typed, in a file or in a link.
MAX_PAIRS_ON_BOARD = 18


@dataclass(frozen=True)
class Deck:
    pairs: tuple[Pair, ...]
    title: str = ""
    # These are for the first cards and the second. An empty one means the page's language.
    languages: tuple[str, str] = ("", "")
    # The fields below are ignored when two decks are compared.
    key: str = field(default="", compare=False)  # the deck's key on the shelf
    # This stays the same through every edit, and travels in the deck's file.
    id: str = field(default="", compare=False)
    # See engine/remembered.py.
    play: Mapping[str, str] = field(default_factory=dict, compare=False)

    @cached_property
    def photos(self) -> tuple[Photo, ...]:
        return photos_in(self.pairs)

    @cached_property
    def sounds(self) -> tuple[bytes, ...]:
        return sounds_in(self.pairs)

    @property
    def has_photos_or_sounds(self) -> bool:
        """Return whether the deck has photos or sounds, which only a file can hold."""
        return bool(self.photos or self.sounds)

    @cached_property
    def weight(self) -> int:
        """Return the size of its photos and sounds in bytes.

        That is nearly the size of its file.
        """
        return sum(map(len, [*self.sounds, *(photo.data for photo in self.photos)]))

    @cached_property
    def pictures(self) -> frozenset[Picture]:
        return frozenset(card for pair in self.pairs for card in pair if isinstance(card, Picture))

    @cached_property
    def has_two_sides(self) -> bool:
        return any(first != second for first, second in self.pairs)

    def language(self, pair: Pair, side: int) -> str:
        """Return a card's language. A word that pairs with itself may use the other side's."""
        return self.languages[side] or (self.languages[1 - side] if pair[0] == pair[1] else "")

    @cached_property
    def edges(self) -> list[Edge]:
        """Return each pair as two keys. Pairs that share a key must not be on the same board."""
        keys = ((appearance(first), appearance(second)) for first, second in self.pairs)
        return [(a, b if a != b else (b, "twin")) for a, b in keys]

    @cached_property
    def pair_keys(self) -> list[frozenset[Hashable]]:
        """Return a value for each pair. It stays the same when other pairs are edited."""
        return [frozenset(edge) for edge in self.edges]

    @cached_property
    def capacity(self) -> int:
        """Return how many pairs can be dealt together, up to the size of the largest board."""
        return len(disjoint(self.edges, MAX_PAIRS_ON_BOARD))


def twins(cards: Iterable[Card]) -> Deck:
    return Deck(tuple((card, card) for card in cards))


def of_texts(pairs: Iterable[tuple[str, str]]) -> Deck:
    return Deck(tuple((card_from_text(first), card_from_text(second)) for first, second in pairs))


def photos_in(pairs: Iterable[Pair]) -> tuple[Photo, ...]:
    """Return each photo once, in order."""
    return tuple({c.data: c for pair in pairs for c in pair if isinstance(c, Photo)}.values())


def sounds_in(pairs: Iterable[Pair]) -> tuple[bytes, ...]:
    """Return each sound once, in order."""
    return tuple(dict.fromkeys(card.sound for pair in pairs for card in pair if card.sound))


def is_id(text: object) -> bool:
    return isinstance(text, str) and len(text) == 16 and not text.strip("0123456789abcdef")


def is_language(tag: str) -> bool:
    """Return whether a text is a tag such as `es` or `pt-BR`, or is empty."""
    return bool(re.fullmatch("([a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8}){0,3})?", tag))
