"""Telling memory from luck in a finished solo game."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.view import View


class Review(NamedTuple):
    par: int  # moves that perfect memory needs, meeting unseen cards in the player's order
    slips: int  # misses where the first card's twin, or the second card, had been seen
    lucky: int  # matches whose second card had never been seen


def review(view: View) -> Review:
    faces = [card.face for card in view.cards]
    seen: set[int] = set()
    slips = lucky = 0
    for first, second in zip(view.flips[::2], view.flips[1::2], strict=True):
        if faces[first] == faces[second]:
            lucky += second not in seen
        else:
            slips += second in seen or any(faces[p] == faces[first] for p in seen - {first})
        seen |= {first, second}
    return Review(_par(faces[p] for p in dict.fromkeys(view.flips)), slips, lucky)


def _par(unseen: Iterator[int | None]) -> int:
    """Perfect memory shares the player's luck, so par can be equalled but not beaten."""
    known = set()
    moves = 0
    for first in unseen:
        moves += 1
        if first not in known:
            second = next(unseen)
            moves += second in known  # its twin is known: the next move takes that pair
            known |= {first, second}
    return moves
