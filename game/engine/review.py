"""Tells memory from luck in a finished solo game."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.view import View


class Review(NamedTuple):
    # A perfect memory needs so many moves, if it meets unseen cards in the player's order.
    par: int
    slips: int  # The player took so many moves more than par.
    lucky: int  # So many matches ended on an unseen card while there were others to choose from.


def review(view: View) -> Review:
    faces = [place.face for place in view.places]
    seen: set[int] = set()
    lucky = 0
    for first, second in zip(view.flips[::2], view.flips[1::2], strict=True):
        seen.add(first)
        guessed = second not in seen and len(faces) - len(seen) > 1
        lucky += guessed and faces[first] == faces[second]
        seen.add(second)
    par = _par(faces[position] for position in dict.fromkeys(view.flips))
    return Review(par, view.moves - par, lucky)


def _par(unseen: Iterator[int | None]) -> int:
    """Return the moves of a perfect memory. It has the player's luck, so it cannot be beaten."""
    known = set()
    moves = 0
    for first in unseen:
        moves += 1
        if first not in known:
            second = next(unseen)
            moves += second in known  # Its twin is known, so the next move takes that pair.
            known |= {first, second}
    return moves
