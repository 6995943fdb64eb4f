"""Writes word decks as text for their tab to hold through a reload, and reads them back.

A reload may bring a newer release, so a field may be added but not changed.
"""

import json

from game.cards.card import text_of
from game.cards.deck import Deck, of_texts
from game.decks.collection import Collection


def write(decks: Collection, first: Deck | None) -> str:
    """Return `first`, and each other deck that is not saved.

    Photos and sounds are too large to be held, but the words of a deck with sounds are.
    """
    unsaved = decks.unsaved()
    others = [deck for deck in unsaved if deck != first and not deck.photos and _texts(deck)]
    entries = [
        {
            "title": deck.title,
            "languages": deck.languages,
            "pairs": _texts(deck),
            "play": deck.play,
            "filed": deck not in unsaved,
        }
        for deck in ([first, *others] if first else others)
    ]
    return json.dumps(entries, ensure_ascii=False) if entries else ""


def read(text: str) -> list[tuple[Deck, bool]]:
    """Return each deck, with whether it is in a file."""
    decks = []
    for entry in json.loads(text or "[]"):
        pairs, (first, second) = of_texts(entry["pairs"]).pairs, entry["languages"]
        deck = Deck(pairs, entry["title"], (first, second), play=entry["play"])
        decks.append((deck, entry["filed"]))
    return decks


def _texts(deck: Deck) -> list[tuple[str, str]]:
    """Return each pair as texts. A speaker has none, so its partner is paired with itself."""
    texts = ((text_of(first), text_of(second)) for first, second in deck.pairs)
    return [(first or second, second or first) for first, second in texts if first or second]
