"""A view is what a player may know. It leaves out the faces of hidden cards, so none can leak."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.rules import Game


class Place(NamedTuple):
    face: int | None = None  # This is None while the card is face down.
    owner: int | None = None  # the seat that matched it


FACE_DOWN = Place()


class View(NamedTuple):
    places: tuple[Place, ...]
    flips: tuple[int, ...]
    showing: tuple[int, ...]
    scores: tuple[int, ...]
    turn: int

    @property
    def moves(self) -> int:
        return len(self.flips) // 2

    @property
    def pairs(self) -> int:
        return len(self.places) // 2

    @property
    def found(self) -> int:
        return sum(self.scores)

    @property
    def over(self) -> bool:
        return self.found == self.pairs


def view_of(game: Game, visible: Iterable[int] | None = None) -> View:
    """Return a view that shows the `visible` positions, or else those that are face up."""
    places = [FACE_DOWN] * len(game.faces)
    for position in (*game.owners, *game.showing) if visible is None else visible:
        places[position] = Place(game.faces[position], game.owners.get(position))
    owners = list(game.owners.values())
    scores = tuple(owners.count(seat) // 2 for seat in range(game.seats))
    return View(tuple(places), game.flips, game.showing, scores, game.turn)
