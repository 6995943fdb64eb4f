"""Defines the options, and how they are written in the address."""

from collections.abc import Collection, Mapping
from typing import Annotated, Literal, NamedTuple, get_args

Players = Literal["1", "2", "computer"]
# A mismatch stays face up for this many seconds, or until the next flip.
Pace = Literal["0.9", "2", "flip"]
Memory = Literal["forgetful", "good", "perfect"]
# The cards start face down, are shown until "Start", or stay face up throughout.
Start = Literal["down", "look", "up"]
Screen = Literal["page", "board"]  # The second is "Board only".
Switch = Literal["on", "off"]


class Travels(NamedTuple):
    """Says where an option goes. Every option also goes into bookmarks and links."""

    in_file: bool  # A deck file remembers it.
    to_friend: bool  # "Challenge a friend" sends it. Personal settings, such as sound, stay.


class Options(NamedTuple):
    """Holds the options. Bookmarks and links keep their names and values, so never rename one."""

    pace: Annotated[Pace, Travels(in_file=True, to_friend=True)] = "0.9"
    clock: Annotated[Switch, Travels(in_file=True, to_friend=True)] = "on"
    memory: Annotated[Memory, Travels(in_file=False, to_friend=True)] = "good"
    start: Annotated[Start, Travels(in_file=True, to_friend=True)] = "down"
    counts: Annotated[Switch, Travels(in_file=True, to_friend=False)] = "on"
    numbers: Annotated[Switch, Travels(in_file=True, to_friend=True)] = "off"
    sound: Annotated[Switch, Travels(in_file=True, to_friend=False)] = "off"
    speech: Annotated[Switch, Travels(in_file=True, to_friend=False)] = "off"
    screen: Annotated[Screen, Travels(in_file=False, to_friend=False)] = "page"
    # An empty value follows the browser's language.
    lang: Annotated[str, Travels(in_file=False, to_friend=False)] = ""

    @property
    def is_gentle(self) -> bool:
        return all(getattr(self, name) == value for name, value in GENTLE.items())


DEFAULTS = Options()
# "Gentle" only sets these three options, so a bookmark or a deck file can keep it.
GENTLE = {"start": "up", "clock": "off", "counts": "off"}
PLAYERS: tuple[Players, ...] = get_args(Players)
# An option that does not say where it travels fails here, when this module is imported.
_DECLARED = {name: get_args(kind) for name, kind in Options.__annotations__.items()}
CHOICES = {name: get_args(kind) for name, (kind, _) in _DECLARED.items() if kind is not str}
IN_FILE = [name for name, (_, travels) in _DECLARED.items() if travels.in_file]
_PERSONAL = [name for name, (_, travels) in _DECLARED.items() if not travels.to_friend]


def is_computer(players: Players, seat: int) -> bool:
    return players == "computer" and seat == 1


def changed(options: Options, values: Mapping[str, str]) -> Options:
    """Return the options with other values, which the caller has taken from `CHOICES`."""
    return Options._make((options._asdict() | dict(values)).values())


def for_a_friend(options: Options) -> Options:
    """Return the options with the personal ones, such as sound, set to their defaults."""
    return changed(options, {name: getattr(DEFAULTS, name) for name in _PERSONAL})


def write_options(options: Options, defaults: Options = DEFAULTS) -> dict[str, str]:
    """Return the options that differ from their defaults, as fields for an address."""
    named = zip(Options._fields, options, defaults, strict=True)
    return {name: value for name, value, default in named if value != default}


def read_options(
    fields: Mapping[str, str], languages: Collection[str], defaults: Options = DEFAULTS
) -> tuple[Options, list[str]]:
    """Return the options that the fields ask for, and the fields that were not understood."""
    choices: dict[str, Collection[str]] = {**CHOICES, "lang": languages}
    known = {name: value for name, value in fields.items() if value in choices.get(name, ())}
    unknown = [f"{name}={value}".rstrip("=") for name, value in fields.items() if name not in known]
    return changed(defaults, known), unknown
