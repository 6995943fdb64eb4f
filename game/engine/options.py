"""The player's options, and how they are spelt in the address."""

from collections.abc import Collection
from typing import NamedTuple


class Options(NamedTuple):
    """Names and values are kept in bookmarks and links: add to them, never rename."""

    pace: str = "0.9"
    clock: str = "on"
    memory: str = "good"
    pictures: str = "classic"
    lang: str = ""  # empty follows the browser


DEFAULTS = Options()
CHOICES = {
    "pace": ("0.9", "2", "flip"),
    "clock": ("on", "off"),
    "memory": ("forgetful", "good", "perfect"),
    "pictures": ("classic", "animals", "things"),
}


def write_options(options: Options) -> list[str]:
    """A `name=value` field for each option that differs from its default."""
    # Own cards are left out: they live in memory, where a bookmark cannot reach them.
    if options.pictures not in CHOICES["pictures"]:
        options = options._replace(pictures=DEFAULTS.pictures)
    named = zip(Options._fields, options, DEFAULTS, strict=True)
    return [f"{name}={value}" for name, value, default in named if value != default]


def read_options(fields: list[str], languages: Collection[str]) -> tuple[Options, list[str]]:
    """The options that the fields spell, and the fields that spell none."""
    choices: dict[str, Collection[str]] = {**CHOICES, "lang": languages}
    values, unknown = {}, []
    for field in filter(None, fields):
        name, _, value = field.partition("=")
        if value in choices.get(name, ()):
            values[name] = value
        else:
            unknown.append(field)
    return Options(**values), unknown
