"""Defines what a player can choose, and how the options are spelt in the address."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple, get_args

Players = Literal["1", "2", "computer"]
# A mismatch stays up for so many seconds, or until the next flip.
Pace = Literal["0.9", "2", "flip"]
Memory = Literal["forgetful", "good", "perfect"]
# The cards start face down, are shown until "Start", or stay face up throughout.
Start = Literal["down", "look", "up"]
Screen = Literal["page", "board"]  # The second is "Board only".
Switch = Literal["on", "off"]


class Options(NamedTuple):
    """Holds the options. Bookmarks and links keep their names and values, so never rename one."""

    pace: Pace = "0.9"
    clock: Switch = "on"
    memory: Memory = "good"
    start: Start = "down"
    counts: Switch = "on"
    numbers: Switch = "off"
    sound: Switch = "off"
    speech: Switch = "off"
    screen: Screen = "page"
    lang: str = ""  # An empty value follows the browser's language.

    @property
    def is_gentle(self) -> bool:
        return all(getattr(self, name) == value for name, value in GENTLE.items())


DEFAULTS = Options()
# "Gentle" is these options together, so that a bookmark or a deck file keeps it.
GENTLE = {"start": "up", "clock": "off", "counts": "off"}
PLAYERS: tuple[Players, ...] = get_args(Players)
CHOICES: dict[str, tuple[str, ...]] = {
    name: get_args(kind) for name, kind in Options.__annotations__.items() if kind is not str
}


def is_computer(players: Players, seat: int) -> bool:
    return players == "computer" and seat == 1


def changed(options: Options, values: Mapping[str, str]) -> Options:
    """Return the options with other values, which the caller has taken from `CHOICES`."""
    return Options._make((options._asdict() | dict(values)).values())


def for_a_friend(options: Options) -> Options:
    """Return the options without those that suit only the player's own eyes and ears."""
    own = "lang", "sound", "speech", "counts", "screen"
    return changed(options, {name: getattr(DEFAULTS, name) for name in own})


def write_options(options: Options, defaults: Options = DEFAULTS) -> dict[str, str]:
    """Return the options that differ from their defaults."""
    named = zip(Options._fields, options, defaults, strict=True)
    return {name: value for name, value, default in named if value != default}


def read_options(
    fields: Mapping[str, str], languages: Collection[str], defaults: Options = DEFAULTS
) -> tuple[Options, list[str]]:
    """Return the options that the fields ask for, and a list of the fields that mean nothing."""
    choices: dict[str, Collection[str]] = {**CHOICES, "lang": languages}
    known = {name: value for name, value in fields.items() if value in choices.get(name, ())}
    unknown = [f"{name}={value}".rstrip("=") for name, value in fields.items() if name not in known]
    return changed(defaults, known), unknown
