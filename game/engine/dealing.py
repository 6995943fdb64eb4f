"""Laying a deck's cards out on a board."""

import re
from collections.abc import Callable, Hashable
from random import Random
from typing import NamedTuple

from game.cards.card import Card, likeness
from game.cards.deck import Deck
from game.cards.matching import disjoint
from game.cards.refusal import Refusal
from game.cards.sets import CLASSIC, CLASSIC_CORE
from game.engine.board import BOARDS, NORMAL, TINY, Board


class Deal(NamedTuple):
    board: Board
    deck: Deck
    faces: tuple[int, ...]  # by position: which of the deck's pairs a card belongs to
    sides: tuple[int, ...]  # by position: whether it is that pair's first card (0) or second (1)


def deal(board: Board, deck: Deck, rng: Random) -> Deal:
    """The deck must be able to fill the board: see `fitting_board`."""
    size = CLASSIC_CORE if deck == CLASSIC and board.pairs <= CLASSIC_CORE else len(deck.pairs)
    for count in min(size, 2 * board.pairs), size:  # a handful nearly always does, and is quick
        candidates = rng.sample(range(size), count)
        chosen = disjoint([deck.edges[face] for face in candidates], board.pairs)
        if len(chosen) == board.pairs:
            break
    cards = [(face, side) for face in sorted(candidates[i] for i in chosen) for side in (0, 1)]
    rng.shuffle(cards)
    return Deal(board, deck, *zip(*cards, strict=True))


def daily(day: str) -> Deal:
    """The deal for a date such as "2026-12-25", the same in every release.

    It uses only `random()`, the one method whose results Python promises to keep.
    """
    rng = Random(int(day.replace("-", "")))
    faces = sorted(range(CLASSIC_CORE), key=lambda _: rng.random())[: NORMAL.pairs]
    cards = sorted([(face, side) for face in faces for side in (0, 1)], key=lambda _: rng.random())
    return Deal(NORMAL, CLASSIC, *zip(*cards, strict=True))


def is_date(day: str) -> bool:
    """Return whether a text is a date that exists. `datetime` would slow down every start.

    >>> is_date("2028-02-29"), is_date("2026-02-29"), is_date("2026-2-1")
    (True, False, False)
    """
    if not re.fullmatch("[0-9]{4}-(0[1-9]|1[0-2])-[0-9]{2}", day):
        return False
    year, month, number = map(int, day.split("-"))
    is_leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    days = 28 + is_leap if month == 2 else 30 if month in (4, 6, 9, 11) else 31
    return year > 0 and 1 <= number <= days


def is_valid(deal: Deal, key: Callable[[Card], Hashable] = likeness) -> bool:
    """Whether the board is full, each pair lies whole, and no two pairs share a card."""
    pairs = [set(map(key, deal.deck.pairs[face])) for face in set(deal.faces)]
    apart = len(set().union(*pairs)) == sum(map(len, pairs))
    cards = set(zip(deal.faces, deal.sides, strict=True))
    return apart and len(cards) == 2 * len(pairs) == deal.board.size


def fitting_board(wish: Board, deck: Deck) -> Board:
    """The board wished for, or else the largest that the deck can fill."""
    room = min(wish.pairs, deck.capacity)
    if room < TINY.pairs:
        few = len(deck.pairs) == room
        raise Refusal("too-few" if few else "too-alike", count=TINY.pairs - room)
    return [board for board in BOARDS.values() if board.pairs <= room][-1]
