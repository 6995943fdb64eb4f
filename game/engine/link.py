"""The address's fragment: a bookmark of options, or a link to a deck and a deal.

Both formats are in docs/links.md, and every later release must read them.
"""

import re
import zlib
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from game.cards.card import MAX_CHARACTERS, tidy
from game.cards.deck import Deck, is_language
from game.cards.refusal import Refusal
from game.cards.sets import CLASSIC, SETS
from game.engine import packing, remembered
from game.engine.board import NORMAL, Board
from game.engine.dealing import Deal, daily
from game.engine.options import DEFAULTS, Options, Players, read_options, write_options
from game.engine.table import DealSource

VERSION = 1
MAX_LENGTH = 200
MAX_LENGTH_WITH_DECK = 500_000
_CHECK = 7  # characters of checksum

Sets = Mapping[str, Deck]  # the decks that the site has, by name


class Address(NamedTuple):
    """What a fragment asks for. It leaves the rest to the player."""

    options: Options = DEFAULTS
    deck: Deck = CLASSIC
    board: Board | None = None
    players: Players | None = None
    deal: Deal | None = None
    source: DealSource = DealSource()
    had_photos: bool = False  # the cards were photos, which do not travel
    unknown: tuple[str, ...] = ()  # fields that were not understood


def name_of(deck: Deck, sets: Sets) -> str | None:
    return next((name for name, known in sets.items() if known == deck), None)


def write_bookmark(options: Options, deck: Deck, sets: Sets, day: str = "") -> str:
    """Return a bookmark. It names a deck of the site's, and says so if the cards were photos."""
    name = name_of(deck, sets)
    fields = _option_fields(options, name)
    if name:  # An option at its default is written too, if the deck would open with another.
        fields |= write_options(options, remembered.options(sets[name].play, options))
    return _join(fields | {"from": "photos" if deck.photos and not name else "", "day": day})


def write_link(deal: Deal, players: Players, options: Options, sets: Sets, beat: int = 0) -> str:
    """A deal with no cards gives a link that shuffles each time it is opened."""
    deck, name = deal.deck, name_of(deal.deck, sets)
    fields = {"link": str(VERSION), **_option_fields(options, name), "beat": str(beat or "")}
    if name is None and deck.photos:  # they stay on the device; their layout travels
        order = sorted(set(deal.faces))
        deal = deal._replace(deck=CLASSIC, faces=tuple(map(order.index, deal.faces)))
        name, fields["from"] = "classic", "photos"
    elif name is None:
        fields["title"] = packing.encode(deck.title.encode())
        fields["sides"] = ".".join(deck.languages) if any(deck.languages) else ""
        fields["words"] = packing.pack_words(deck.pairs)
    elif name not in SETS:
        fields["edition"] = packing.edition(deck)
    body = _join(fields | {"deal": packing.pack_deal(deal, players, 1 if name in SETS else 2)})
    if len(body) + _CHECK > MAX_LENGTH_WITH_DECK:
        raise Refusal("too-long-to-link")
    return body + packing.checksum(body.encode())


def wanted_set(fragment: str) -> str:
    """The name of the set that must be at hand before the fragment is read."""
    return _split(_trimmed(fragment[:MAX_LENGTH])).get("pictures", "classic")


def read_address(fragment: str, languages: Collection[str], sets: Sets) -> Address:
    if not fragment.startswith("link"):
        return _read_bookmark(_split(_trimmed(fragment[:MAX_LENGTH])), languages, sets)
    fields = _split(_verified(fragment))
    try:
        return _read_link(fields, languages, sets)
    except (ValueError, LookupError, zlib.error):
        raise Refusal("link-damaged") from None


def _read_bookmark(fields: dict[str, str], languages: Collection[str], sets: Sets) -> Address:
    deck = sets[fields.pop("pictures")] if fields.get("pictures", "") in sets else CLASSIC
    is_day = re.fullmatch(r"\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])", fields.get("day", ""))
    day = fields.pop("day") if is_day else ""
    had_photos = fields.get("from") == "photos" and bool(fields.pop("from"))
    options, unknown = read_options(fields, languages, remembered.options(deck.play, DEFAULTS))
    if day:
        source = DealSource(day=day)
        return Address(options, CLASSIC, NORMAL, "1", daily(day), source, unknown=tuple(unknown))
    return Address(options, deck, had_photos=had_photos, unknown=tuple(unknown))


def _read_link(fields: dict[str, str], languages: Collection[str], sets: Sets) -> Address:
    del fields["link"]
    name, edition = fields.pop("pictures", "classic"), fields.pop("edition", "")
    if edition and (name not in sets or packing.edition(sets[name]) != edition):
        raise Refusal("link-changed")
    if not edition and name not in SETS:
        raise Refusal("link-newer")
    distinct_cards = 2 if edition or "words" in fields else 1
    deck = _read_words(fields) if "words" in fields else sets[name]
    board, players, deal = packing.unpack_deal(fields.pop("deal"), deck, distinct_cards)
    source = DealSource(linked=deal is not None, to_beat=max(0, int(fields.pop("beat", 0))))
    had_photos = fields.pop("from", "") == "photos"
    options, unknown = read_options(fields, languages)
    return Address(options, deck, board, players, deal, source, had_photos, tuple(unknown))


def _read_words(fields: dict[str, str]) -> Deck:
    title = tidy(packing.decode(fields.pop("title", "")).decode())
    first, second = fields.pop("sides", ".").split(".")
    if len(title) > MAX_CHARACTERS or not (is_language(first) and is_language(second)):
        raise ValueError("not a deck")
    deck = packing.unpack_words(fields.pop("words"))
    return replace(deck, title=title, languages=(first, second))


def _verified(link: str) -> str:
    """The link without its checksum."""
    version = link[:12].removeprefix("link=").partition("&")[0]
    if version.isdecimal() and int(version) > VERSION:
        raise Refusal("link-newer")
    link = _trimmed(link)
    with_deck = "&words=" in link or "&edition=" in link
    if len(link) > (MAX_LENGTH_WITH_DECK if with_deck else MAX_LENGTH):
        raise Refusal("link-too-long")
    body, check = link[:-_CHECK], link[-_CHECK:]
    if version != str(VERSION) or check != packing.checksum(body.encode(errors="replace")):
        raise Refusal("link-damaged")
    return body


def _trimmed(fragment: str) -> str:
    """Without the punctuation and spaces, plain or percent-encoded, that follow it in a message."""
    return fragment[:-60] + re.sub("(%[0-9A-Fa-f]{2}|[^A-Za-z0-9])+$", "", fragment[-60:])


def _option_fields(options: Options, pictures: str | None) -> dict[str, str]:
    fields = write_options(options._replace(lang=""))
    other = pictures if pictures and pictures != "classic" else ""
    return fields | {"pictures": other, "lang": options.lang}


def _join(fields: dict[str, str]) -> str:
    return "&".join(f"{name}={value}" for name, value in fields.items() if value)


def _split(text: str) -> dict[str, str]:
    return dict(field.partition("=")[::2] for field in text.split("&") if field)
