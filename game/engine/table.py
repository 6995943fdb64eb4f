"""The table is all that a player can see. The page draws from it, so it has no hidden cards."""

from enum import Enum, auto
from typing import NamedTuple

from game.cards.card import Card, Pair
from game.cards.deck import Deck
from game.engine.board import Board
from game.engine.dealing import PlayedPairs
from game.engine.options import Options, Players
from game.engine.stopwatch import Stopwatch
from game.engine.view import View


class Phase(Enum):
    LOOKING = auto()  # Every card is face up until the player presses "Start".
    OPEN = auto()  # A person may flip.
    LOCKED = auto()  # A mismatch is face up, and will turn back.
    THINKING = auto()  # The computer is about to flip.
    PAUSED = auto()
    OVER = auto()


class DealSource(NamedTuple):
    """Says where a deal came from: a link, a date, or else a shuffle."""

    linked: bool = False
    to_beat: int = 0  # a friend's moves
    day: str = ""  # the date of a daily deal
    always_today: bool = False  # It was asked for as "today", and not by its date.


SHUFFLED = DealSource()


class EarlierTries(NamedTuple):
    """Says what the player knows of a deal from before this game. A reload forgets it."""

    was_face_up: bool = False  # All its cards have been face up together.
    was_played: bool = False  # Cards were flipped in an earlier game with this deal.
    first_try: tuple[View, Stopwatch] | None = None  # the result of the first finished game

    @property
    def is_known(self) -> bool:
        return self.was_face_up or self.was_played


class Table(NamedTuple):
    view: View
    sides: dict[int, int]  # This has the side of each card that can be seen, by position.
    board: Board
    deck: Deck
    players: Players
    source: DealSource
    options: Options
    phase: Phase
    clock: Stopwatch
    can_undo: bool
    past: EarlierTries
    met: PlayedPairs

    @property
    def running(self) -> bool:
        return bool(self.view.flips) and self.phase is not Phase.OVER

    @property
    def can_pause(self) -> bool:
        """Return whether to offer Pause. Gentle has no clock to stop, so it has no Pause."""
        return self.running and not self.options.is_gentle

    @property
    def scored(self) -> bool:
        """Return whether the moves are one person's score, and that person wants to see it."""
        return self.players == "1" and self.options.counts == "on"

    @property
    def score(self) -> int:
        """Return the moves to compare and to send once the game is over, or 0 if there are none."""
        if not (self.scored and self.view.over):
            return 0
        counted = self.counted()
        return 0 if counted.past.is_known else counted.view.moves

    def counted(self) -> "Table":
        """Return the table whose result counts. For a repeated deal, that is the first try."""
        if not (self.scored and self.past.first_try):
            return self
        view, clock = self.past.first_try
        options = self.options._replace(start="down")
        return self._replace(view=view, clock=clock, options=options, past=EarlierTries())

    @property
    def progress(self) -> int:
        """Return how many pairs have been played, in a deck that is larger than its board."""
        if not self.met or len(self.deck.pairs) == self.board.pairs:
            return 0
        return sum(key in self.met for key in self.deck.pair_keys)

    @property
    def computer_won(self) -> bool:
        scores = self.view.scores
        return self.players == "computer" and self.view.over and scores[1] > scores[0]

    @property
    def to_beat(self) -> int:
        """Return a friend's moves, or 0 if there are none or they are impossibly few."""
        return self.source.to_beat if self.scored and self.source.to_beat >= self.board.pairs else 0

    @property
    def hinted(self) -> int | None:
        """Return where the twin of the last chosen card is, after two misses in face-up play."""
        if self.options.start != "up" or self.phase is not Phase.OPEN:
            return None
        places, flips = self.view.places, self.view.flips
        firsts = flips[::2]
        tries = list(zip(firsts, flips[1::2], strict=False))[-2:]
        if sum(places[first].face != places[second].face for first, second in tries) < 2:
            return None
        face = places[firsts[-1]].face
        return next(p for p, place in enumerate(places) if place.face == face and p != firsts[-1])

    def card(self, position: int) -> Card | None:
        face = self.view.places[position].face
        return None if face is None else self.deck.pairs[face][self.sides[position]]

    def pair(self, position: int) -> Pair:
        face = self.view.places[position].face
        assert face is not None, "Only a card that can be seen has a pair."
        return self.deck.pairs[face]

    def language(self, position: int) -> str:
        return self.deck.language(self.pair(position), self.sides[position])
