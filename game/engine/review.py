"""Telling memory from luck in a finished solo game."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.view import View


class Review(NamedTuple):
    par: int  # moves that perfect memory needs, meeting unseen cards in the player's order
    slips: int  # moves beyond those; so the two figures cannot disagree
    lucky: int  # matches that ended on an unseen card, when there were others to choose from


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
