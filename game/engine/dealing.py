"""Places a deck's cards on a board."""

import re
from collections.abc import Callable, Hashable
from random import Random
from typing import NamedTuple

from game.cards.card import Card, appearance
from game.cards.deck import MAX_PAIRS_ON_BOARD, Deck
from game.cards.matching import disjoint
from game.cards.refusal import Refusal
from game.cards.sets import CLASSIC, CLASSIC_CORE, SETS
from game.engine.board import ALL_BOARDS, BOARDS, NORMAL, TINY, Board

# This has the `Deck.pair_keys` of the pairs that were in finished games.
PlayedPairs = frozenset[Hashable]


class Deal(NamedTuple):
    board: Board
    deck: Deck
    # At each position, this says which of the deck's pairs the card belongs to.
    faces: tuple[int, ...]
    # At each position, this is 0 for that pair's first card and 1 for its second.
    sides: tuple[int, ...]

    def as_classic(self) -> "Deal":
        """Return the deal with classic pictures as its cards.

        A link uses this in place of photos.
        """
        order = sorted(set(self.faces))
        return self._replace(deck=CLASSIC, faces=tuple(map(order.index, self.faces)))

    def layout(self) -> int:
        """Return a number that identifies the deal. The deal in its link has the same number."""
        _, deck, faces, sides = self.as_classic() if self.deck.has_photos_or_sounds else self
        return hash(tuple(deck.pairs[face][side] for face, side in zip(faces, sides, strict=True)))


def deal(board: Board, deck: Deck, rng: Random, met: PlayedPairs = frozenset()) -> Deal:
    """Return a random deal. It uses the pairs in `met` only if there are not enough others.

    The deck must be able to fill the board: see `fitting_board`.
    """
    size = CLASSIC_CORE if deck == CLASSIC and board.pairs <= CLASSIC_CORE else len(deck.pairs)
    # A small sample is quick to search, and is nearly always enough.
    for count in size if met else min(size, 2 * board.pairs), size:
        candidates = rng.sample(range(size), count)
        if met:
            candidates.sort(key=lambda face: deck.pair_keys[face] in met)
        chosen = disjoint([deck.edges[face] for face in candidates], board.pairs)
        if len(chosen) == board.pairs:
            break
    cards = [(face, side) for face in sorted(candidates[i] for i in chosen) for side in (0, 1)]
    rng.shuffle(cards)
    return Deal(board, deck, *zip(*cards, strict=True))


def daily(day: str) -> Deal:
    """Return the deal for a date such as "2026-12-25". It is the same in every release.

    It uses only `random()`, the one method whose results Python promises to keep.
    """
    rng = Random(int(day.replace("-", "")))
    faces = sorted(range(CLASSIC_CORE), key=lambda _: rng.random())[: NORMAL.pairs]
    cards = sorted([(face, side) for face in faces for side in (0, 1)], key=lambda _: rng.random())
    return Deal(NORMAL, CLASSIC, *zip(*cards, strict=True))


def is_date(day: str) -> bool:
    """Return whether a text is a real date. Importing `datetime` would slow down every start.

    >>> is_date("2028-02-29"), is_date("2026-02-29"), is_date("2026-2-1")
    (True, False, False)
    """
    if not re.fullmatch("[0-9]{4}-(0[1-9]|1[0-2])-[0-9]{2}", day):
        return False
    year, month, number = map(int, day.split("-"))
    is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    days = 28 + is_leap if month == 2 else 30 if month in (4, 6, 9, 11) else 31
    return year > 0 and 1 <= number <= days


def is_valid(deal: Deal, key: Callable[[Card], Hashable] = appearance) -> bool:
    """Return whether the board is full of complete pairs, and no two pairs share a card."""
    pairs = [set(map(key, deal.deck.pairs[face])) for face in set(deal.faces)]
    apart = len(set().union(*pairs)) == sum(map(len, pairs))
    cards = set(zip(deal.faces, deal.sides, strict=True))
    return apart and len(cards) == 2 * len(pairs) == deal.board.size


def fitting_board(wish: Board, deck: Deck) -> Board:
    """Return the board that was asked for, or else the largest difficulty that fits.

    A board from "Play all" grows or shrinks with its deck.
    """
    if wish not in BOARDS.values():
        larger = next(board for board in BOARDS.values() if board.pairs > wish.pairs)
        wish = wish if wish.pairs == deck.capacity else whole_board(deck) or larger
    room = min(wish.pairs, deck.capacity)
    if room < TINY.pairs:
        few = len(deck.pairs) == room
        raise Refusal("too-few" if few else "too-alike", count=TINY.pairs - room)
    if wish.pairs == deck.capacity:
        return wish
    return [board for board in BOARDS.values() if board.pairs <= room][-1]


def whole_board(deck: Deck) -> Board | None:
    """Return the board for "Play all", or None for a large deck or a built-in set."""
    if len(deck.pairs) > MAX_PAIRS_ON_BOARD or deck in SETS.values():
        return None
    return next((board for board in ALL_BOARDS.values() if board.pairs == deck.capacity), None)
