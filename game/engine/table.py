"""All that is in plain sight. The page draws from this, and it holds no hidden card."""

from enum import Enum, auto
from typing import NamedTuple

from game.cards.card import Card
from game.cards.deck import Deck
from game.engine.board import Board
from game.engine.options import Options, Players
from game.engine.stopwatch import Stopwatch
from game.engine.view import View


class Phase(Enum):
    LOOKING = auto()  # every card shows until "Start"
    OPEN = auto()  # a person may flip
    LOCKED = auto()  # a mismatch shows, and will turn back
    THINKING = auto()  # the computer is about to flip
    PAUSED = auto()
    OVER = auto()


class DealSource(NamedTuple):
    """Where a deal came from, if not from a shuffle."""

    linked: bool = False
    to_beat: int = 0  # a friend's moves
    day: str = ""  # the date of a daily deal
    always_today: bool = False  # It was asked for as "today", and not by its date.


SHUFFLED = DealSource()


class Table(NamedTuple):
    view: View
    sides: dict[int, int]  # of the cards that can be seen
    board: Board
    deck: Deck
    players: Players
    source: DealSource
    options: Options
    phase: Phase
    clock: Stopwatch
    can_undo: bool

    @property
    def running(self) -> bool:
        return bool(self.view.flips) and self.phase is not Phase.OVER

    @property
    def scored(self) -> bool:
        """Whether the moves are one person's score, and that person wants to see it."""
        return self.players == "1" and self.options.counts == "on"

    @property
    def score(self) -> int:
        """The moves of a finished game that is scored, for a friend to beat, or else 0."""
        return self.view.moves if self.scored and self.view.over else 0

    @property
    def computer_won(self) -> bool:
        scores = self.view.scores
        return self.players == "computer" and self.view.over and scores[1] > scores[0]

    @property
    def to_beat(self) -> int:
        return self.source.to_beat if self.scored else 0

    def card(self, position: int) -> Card | None:
        """None if it cannot be seen."""
        face = self.view.places[position].face
        return None if face is None else self.deck.pairs[face][self.sides[position]]

    def language(self, position: int) -> str:
        """Of a card that can be seen."""
        return self.deck.languages[self.sides[position]]
