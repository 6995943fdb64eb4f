"""A round is one game from its deal to its end. To undo is to go back to an earlier round."""

from collections.abc import Iterable
from typing import NamedTuple

from game.cards.sets import SETS
from game.engine.computer import SeenCards
from game.engine.dealing import Deal, PlayedPairs
from game.engine.options import Pace, Players, Start, is_computer
from game.engine.rules import Game
from game.engine.stopwatch import Stopwatch
from game.engine.table import SHUFFLED, DealSource, EarlierTries, Phase
from game.engine.view import view_of

# If a new deal replaces a result within this many seconds, that was probably an accident.
TIME_TO_SEE_A_RESULT = 2.0


class Round(NamedTuple):
    deal: Deal
    players: Players
    start: Start
    source: DealSource
    game: Game
    seen_cards: SeenCards  # the computer's memory
    looking: bool = False
    paused: bool = False
    computer_waits: bool = False  # The computer was chosen, and plays once cards start face down.
    past: EarlierTries = EarlierTries()
    met_before: PlayedPairs = frozenset()
    clock: Stopwatch = Stopwatch()  # the time on the score line
    wait: Stopwatch = Stopwatch()  # This is the time since the last flip or turning back.

    def phase(self, pace: Pace) -> Phase:
        if self.paused:
            return Phase.PAUSED
        if self.looking:
            return Phase.LOOKING
        if self.game.over:
            return Phase.OVER
        computers_turn = is_computer(self.players, self.game.turn)
        if self.game.mismatch and (computers_turn or pace != "flip"):
            return Phase.LOCKED
        return Phase.THINKING if computers_turn else Phase.OPEN

    @property
    def visible(self) -> Iterable[int]:
        """Return the positions whose cards can be seen."""
        if self.paused:
            return ()
        if self.looking or self.start == "up":
            return range(self.deal.board.size)
        return (*self.game.owners, *self.game.showing)

    @property
    def chosen_players(self) -> Players:
        return "computer" if self.computer_waits else self.players

    def is_worth_keeping(self, now: float) -> bool:
        """Return whether the player would lose something if a new deal replaced this round."""
        if self.source != SHUFFLED:
            return True
        if self.game.over:
            return self.wait.read(now) < TIME_TO_SEE_A_RESULT
        return bool(self.game.flips) or (self.start == "look" and not self.looking)

    def met(self) -> PlayedPairs:
        """Return the pairs of this deck that were in finished games. A built-in set has none."""
        deck = self.deal.deck
        if not self.game.over or deck in SETS.values():
            return self.met_before
        return self.met_before | {deck.pair_keys[face] for face in self.deal.faces}

    def as_past(self) -> EarlierTries:
        """Return what the player knows of this deal after leaving this round."""
        past = self.past
        if self.game.over and self.players == "1" and not past.is_known:
            past = past._replace(first_try=(view_of(self.game), self.clock))
        return past._replace(was_played=past.was_played or bool(self.game.flips))

    def stopped(self, now: float) -> "Round":
        return self._replace(clock=self.clock.stopped(now), wait=self.wait.stopped(now))

    def returned_to(self) -> "Round":
        """Return the round after a pause or an undo.

        A mismatch shows for the rest of its time, but the computer begins its wait again.
        """
        return self if self.game.mismatch else self._replace(wait=Stopwatch())

    def running(self, now: float) -> "Round":
        """Return the round with each stopwatch running or stopped, as the game now needs."""
        if self.paused:
            return self
        clock = self.clock.stopped(now) if self.game.over else self.clock.started(now)
        return self._replace(
            clock=clock if self.game.flips else Stopwatch(), wait=self.wait.started(now)
        )
