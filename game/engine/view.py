"""What a player may know. The page and the computer get nothing else, so neither can cheat."""

from typing import NamedTuple

from game.engine.rules import Game


class Card(NamedTuple):
    face: int | None = None  # None while face down
    owner: int | None = None  # the seat that matched it


FACE_DOWN = Card()


class View(NamedTuple):
    cards: tuple[Card, ...]
    flips: tuple[int, ...]
    showing: tuple[int, ...]
    scores: tuple[int, ...]
    turn: int

    @property
    def moves(self) -> int:
        return len(self.flips) // 2

    @property
    def pairs(self) -> int:
        return len(self.cards) // 2

    @property
    def found(self) -> int:
        return sum(self.scores)

    @property
    def mismatch(self) -> bool:
        return len(self.showing) == 2

    @property
    def over(self) -> bool:
        return self.found == self.pairs


def view_of(game: Game) -> View:
    cards = [FACE_DOWN] * len(game.faces)
    for position in (*game.owners, *game.showing):
        cards[position] = Card(game.faces[position], game.owners.get(position))
    owners = list(game.owners.values())
    scores = tuple(owners.count(seat) // 2 for seat in range(game.seats))
    return View(tuple(cards), game.flips, game.showing, scores, game.turn)
