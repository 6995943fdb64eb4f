"""Finds the pairs that share a card.

They are never dealt together, because a match would be unclear.
"""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from game.cards.card import BLANK, Pair, text_of
from game.cards.deck import Deck


class Clash(NamedTuple):
    text: str  # the shared card's word, emoji or name
    indexes: list[int]  # the pairs that have it


def clashes(deck: Deck, rows: Sequence[Pair] = ()) -> list[Clash]:
    """Return each card that several pairs have. With `rows`, the indexes count blank rows too."""
    if len({key for edge in deck.edges for key in edge}) == 2 * len(deck.pairs):
        return []
    indexes = [n for n, pair in enumerate(rows or deck.pairs) if pair != (BLANK, BLANK)]
    found: dict[Hashable, Clash] = {}
    for index, pair, edge in zip(indexes, deck.pairs, deck.edges, strict=True):
        for card, key in zip(pair, edge, strict=True):
            if not isinstance(key, tuple):  # A tuple is the second card of an identical pair.
                found.setdefault(key, Clash(text_of(card), [])).indexes.append(index)
    return [clash for clash in found.values() if clash.indexes[1:]]


def rivals(found: Sequence[Clash]) -> dict[int, int]:
    """Return, for each pair in a clash, one pair that it is never dealt with."""
    return {index: both[index == both[0]] for _, both in found for index in both}
