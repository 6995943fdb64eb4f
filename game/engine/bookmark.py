"""Reads and writes bookmarks, which hold options and perhaps a date, but no cards.

The format is in docs/links.md, and every later release must read it.
"""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from game.cards.deck import Deck, is_id
from game.cards.sets import CLASSIC
from game.engine import remembered
from game.engine.board import ALL_BOARDS, EASY, NORMAL, Board
from game.engine.dealing import Deal, daily, fitting_board, is_date
from game.engine.options import DEFAULTS, PLAYERS, Options, Players, read_options, write_options
from game.engine.table import SHUFFLED, DealSource

TODAY = "today"

Sets = Mapping[str, Deck]  # the decks that the site has, by name


class Address(NamedTuple):
    """Holds what a bookmark or a link asks for. A field is None if the address leaves it out."""

    options: Options = DEFAULTS
    deck: Deck = CLASSIC
    board: Board | None = None
    players: Players | None = None
    deal: Deal | None = None
    source: DealSource = SHUFFLED
    needs_file: bool = False  # The cards had photos or sounds, which an address cannot hold.
    unknown: tuple[str, ...] = ()  # the fields that were not understood
    wrong_day: str = ""  # a date that does not exist
    missing_deck: str = ""  # the name of a deck that this copy of the site does not have
    kept: str = ""  # the id of a deck that is kept on a device
    other_edition: bool = False  # The link was made for another version of the site's deck.
    lost_score: int = 0  # the score to beat in such a link, which no longer counts


def name_of(deck: Deck, sets: Sets) -> str | None:
    """Return the name under which the site has this deck, or None for a player's own."""
    return next((name for name, known in sets.items() if known == deck), None)


def first_board(deck: Deck) -> Board:
    """Return the board for a deck whose bookmark names no board."""
    return fitting_board(remembered.board(deck.play) or EASY, deck)


def write(
    options: Options, deck: Deck, sets: Sets, board: Board, players: Players, in_full: bool = False
) -> str:
    """Return a bookmark. Without `in_full`, it is empty for the classic game with no options.

    >>> write(Options(pace="2"), CLASSIC, {"classic": CLASSIC}, NORMAL, "2")
    'pace=2&board=normal&players=2'
    """
    name = name_of(deck, sets)
    fields = option_fields(options, name)
    if name:  # Write a default value too, if the deck would otherwise open with another value.
        fields |= write_options(options, remembered.options(sets[name].play, options))
    fields["from"] = "photos" if deck.has_photos_or_sounds and not name else ""
    if not (in_full or join(fields)):
        return ""
    fields["board"] = board.name if board != first_board(sets[name] if name else CLASSIC) else ""
    return join(fields | {"players": players if players != "1" else ""})


def write_kept(options: Options, deck: Deck, board: Board, players: Players) -> str:
    """Return the bookmark of a kept deck. It has the deck's id, and nothing of its content."""
    table = {"board": board.name, "players": players if players != "1" else ""}
    return join({"deck": deck.id} | option_fields(options, None) | table)


def write_daily(options: Options, source: DealSource) -> str:
    """Return the bookmark of a daily deal, with the score to beat if it has one."""
    day = TODAY if source.always_today else source.day
    return join(option_fields(options, None) | {"day": day, "beat": str(source.to_beat or "")})


def read(fields: dict[str, str], languages: Collection[str], sets: Sets, today: str) -> Address:
    """Return what a bookmark's fields ask for. Fields that are not understood go in `unknown`."""

    def take(name: str, values: Collection[str]) -> str:
        return fields.pop(name) if name in fields and fields[name] in values else ""

    deck = sets.get(take("pictures", sets), CLASSIC)
    is_a_name = re.fullmatch("[a-z0-9-]{1,40}", fields.get("pictures", ""))
    missing = fields.pop("pictures") if is_a_name and "day" not in fields else ""
    board, chosen = ALL_BOARDS.get(take("board", ALL_BOARDS)), take("players", PLAYERS)
    players = next((each for each in PLAYERS if each == chosen), None)
    needs_file = bool(take("from", ["photos"]))
    kept = fields.pop("deck") if is_id(fields.get("deck")) else ""
    day = (
        fields.pop("day") if re.fullmatch(f"{TODAY}|[0-9-]{{5,10}}", fields.get("day", "")) else ""
    )
    beat = fields.pop("beat") if day and re.fullmatch("[0-9]{1,9}", fields.get("beat", "")) else 0
    options, unknown = read_options(fields, languages, remembered.options(deck.play, DEFAULTS))
    if is_date(date := today if day == TODAY else day):
        source = DealSource(to_beat=int(beat), day=date, always_today=day == TODAY)
        return Address(options, CLASSIC, NORMAL, "1", daily(date), source, unknown=tuple(unknown))
    address = Address(options, deck, board, players, None, SHUFFLED, needs_file, tuple(unknown))
    return address._replace(wrong_day=day, missing_deck=missing, kept=kept)


def option_fields(options: Options, pictures: str | None) -> dict[str, str]:
    """Return the fields that bookmarks and links share, in the order in which they are written."""
    fields = write_options(options._replace(lang=""))
    other = pictures if pictures and pictures != "classic" else ""
    return fields | {"pictures": other, "lang": options.lang}


def join(fields: dict[str, str]) -> str:
    return "&".join(f"{name}={value}" for name, value in fields.items() if value)


def split(text: str) -> dict[str, str]:
    return dict(field.partition("=")[::2] for field in text.split("&") if field)
