"""An event says what just happened. The session publishes one with every new table."""

from dataclasses import dataclass
from typing import NamedTuple

from game.engine.options import Options


class Setup:
    """The cards or the options may have changed. This is the base of the three events below."""


@dataclass(frozen=True)
class Dealt(Setup):
    """A new game has been dealt."""

    computer_left: bool = False  # The computer was asked to play, but the cards are face up.


class Undone(Setup):
    """Undo has brought back the game that a new deal replaced."""


@dataclass(frozen=True)
class Configured(Setup):
    """An option has changed. The game goes on."""

    before: Options


class Started:
    """The player has finished looking at the cards, and has pressed Start."""


class Paused:
    pass


class Resumed:
    pass


class TurnedBack(NamedTuple):
    positions: tuple[int, ...]


class PutDown(NamedTuple):
    """In face-up play, the chosen card was pressed again, and is no longer chosen."""

    position: int


@dataclass(frozen=True)
class Flip:
    """A card was flipped. This is the base of the four events below, which give the result."""

    position: int
    seat: int
    # These cards were already face up: the first card of this move, or both cards of the last.
    others: tuple[int, ...]


class Flipped(Flip):
    """The first card of a move was flipped."""


class Missed(Flip):
    pass


class Matched(Flip):
    pass


class Finished(Flip):
    """The last pair was found."""


Event = Dealt | Undone | Configured | Started | Paused | Resumed | TurnedBack | PutDown | Flip
