"""Works out how much of a finished solo game was memory, and how much was luck."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.view import View


class Review(NamedTuple):
    # A perfect memory needs this many moves, if it turns new cards in the same order as the player.
    par: int
    slips: int  # the number of moves that the player took beyond `par`
    lucky: int  # the number of matches whose second card was a guess among unseen cards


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
    """Return the moves that a perfect memory needs, with the same luck as the player had."""
    known = set()
    moves = 0
    for first in unseen:
        moves += 1
        if first not in known:
            second = next(unseen)
            moves += second in known  # Its twin is known, so the next move takes that pair.
            known |= {first, second}
    return moves
