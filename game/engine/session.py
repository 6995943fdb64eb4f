"""The game in hand and its one timer. Every change goes through `Session._commit`."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, Protocol

from game.engine import computer
from game.engine.board import EASY, Board
from game.engine.decks import CLASSIC, SETS, Deal, Deck, deal, fitting_board
from game.engine.options import DEFAULTS, Options
from game.engine.rules import Game, flip, turn_back
from game.engine.view import View, view_of

SLOW_PACE = 2.0  # for "until next flip" when the computer is next, as it never presses
THINKING = 1.1  # seconds before each of the computer's flips


class Timer(Protocol):
    def cancel(self) -> None: ...


class Loop(Protocol):
    """The part of an asyncio event loop that a session needs."""

    def time(self) -> float: ...
    def call_later(self, delay: float, callback: Callable[[], object], /) -> Timer: ...


class Table(NamedTuple):
    """All that is in plain sight: the view, and what it takes to draw it."""

    number: int  # of the deal, counted from 1
    view: View
    board: Board
    deck: Deck
    sides: tuple[int, ...]
    players: str
    options: Options


class Session:
    """Call `new_game` or `play` first. `players` is "1", "2" or "computer"."""

    def __init__(self, loop: Loop, rng: Random, publish: Callable[[Table], None]) -> None:
        self._loop, self._rng, self._publish = loop, rng, publish
        self.decks = dict(SETS)
        self.options = DEFAULTS
        self.players = "1"
        self.deal = Deal(EASY, CLASSIC, (), ())
        self._number = 0
        self._game = Game(())
        self._sightings: computer.Sightings = {}
        self._timer: Timer | None = None
        self._started = self._last_flip = 0.0

    @property
    def elapsed(self) -> float:
        """Seconds from the first flip to now, or to the last match."""
        if not self._game.flips:
            return 0.0
        return (self._last_flip if self._game.over else self._loop.time()) - self._started

    def new_game(
        self,
        board: Board | None = None,
        players: str | None = None,
        deck: Deck | None = None,
        options: Options | None = None,
    ) -> None:
        """Deal afresh, keeping whatever is not given. A deck that is too small is refused."""
        deck = deck or self.deal.deck
        board = fitting_board(board or self.deal.board, deck)
        self.play(deal(board, deck, self._rng), players or self.players, options or self.options)

    def play(self, deal: Deal, players: str, options: Options) -> None:
        self.deal, self.players = deal, players
        self.decks[deal.deck.name] = deal.deck
        self.options = options._replace(pictures=deal.deck.name)
        self._number += 1
        self._sightings = {}
        self._commit(Game(deal.faces, seats=1 if players == "1" else 2))

    def configure(self, options: Options) -> None:
        """Only other pictures need a new deal."""
        if options.pictures != self.options.pictures:
            self.new_game(deck=self.decks[options.pictures], options=options)
        else:
            self.options = options
            self._commit(self._game)

    def press(self, position: int) -> None:
        if not self._locked and self._game.is_down(position):
            self._flip(position)

    @property
    def _computers_turn(self) -> bool:
        return self.players == "computer" and self._game.turn == 1 and not self._game.over

    @property
    def _locked(self) -> bool:
        return self._computers_turn or (self._game.mismatch and self.options.pace != "flip")

    def _flip(self, position: int) -> None:
        self._last_flip = self._loop.time()
        if not self._game.flips:
            self._started = self._last_flip
        self._commit(flip(turn_back(self._game), position))

    def _computer_flips(self) -> None:
        view = view_of(self._game)
        self._flip(computer.choose(self._sightings, view, self.options.memory, self._rng))

    def _commit(self, game: Game) -> None:
        if self._timer:
            self._timer.cancel()
        self._game = game
        view = view_of(game)
        self._sightings = computer.watch(self._sightings, view)
        self._timer = self._schedule()
        board, deck, _, sides = self.deal
        self._publish(Table(self._number, view, board, deck, sides, self.players, self.options))

    def _schedule(self) -> Timer | None:
        if not self._locked:
            return None
        if not self._game.mismatch:
            return self._loop.call_later(THINKING, self._computer_flips)
        pace = SLOW_PACE if self.options.pace == "flip" else float(self.options.pace)
        # Counted from the flip, so that changing an option does not stretch the wait.
        left = max(0.0, self._last_flip + pace - self._loop.time())
        return self._loop.call_later(left, lambda: self._commit(turn_back(self._game)))
