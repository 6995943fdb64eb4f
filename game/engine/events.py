"""What just happened. The session publishes one of these with every new table."""

from dataclasses import dataclass

from game.engine.options import Options


class Setup:
    """The cards or the options may be others now. It is one of the three below."""


@dataclass(frozen=True)
class Dealt(Setup):
    """A new game lies on the board."""

    computer_left: bool = False  # The computer was asked to play, but the cards are face up.


class Undone(Setup):
    """The game that a new deal dropped is back."""


@dataclass(frozen=True)
class Configured(Setup):
    """An option, or a photo's name, has changed. The game goes on."""

    before: Options


class Started:
    """The look before play is over."""


class Paused:
    pass


class Resumed:
    pass


@dataclass(frozen=True)
class TurnedBack:
    positions: tuple[int, ...]


@dataclass(frozen=True)
class Flip:
    """A card was flipped. Which of the four below it is tells what came of that."""

    position: int
    seat: int
    others: tuple[int, ...]  # what was showing: this move's first card, or the last move's two


class Flipped(Flip):
    """The first card of a move."""


class Missed(Flip):
    pass


class Matched(Flip):
    pass


class Finished(Flip):
    """The last pair."""


Event = Dealt | Undone | Configured | Started | Paused | Resumed | TurnedBack | Flip
