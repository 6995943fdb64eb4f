"""Reads and writes links, which hold a deck and a deal. `read_address` reads bookmarks too.

The format is in docs/links.md, and every later release must read it.
"""

import re
import zlib
from collections.abc import Collection
from dataclasses import replace

from game.cards.card import tidy
from game.cards.deck import MAX_TITLE, Deck, is_language
from game.cards.refusal import Refusal
from game.cards.sets import CLASSIC, SETS
from game.engine import bookmark, packing
from game.engine.bookmark import Address, Sets, join, name_of, option_fields, split
from game.engine.dealing import Deal
from game.engine.options import Options, Players, read_options
from game.engine.table import DealSource

# Each version only adds to the one before, so one reader reads them all. The game writes the last.
VERSIONS = ("1", "2", "3", "4")
MAX_LENGTH = 500_000  # The same limit applies to writing a link and to reading one.
_USUAL_LENGTH = 200  # A damaged link that is longer than this, and has no deck, is "too long".
_OPTIONS_LENGTH = 1000  # A whole bookmark fits in this many characters, and so do a link's options.
_CHECKSUM_LENGTH = 7


def write_link(deal: Deal, players: Players, options: Options, sets: Sets, beat: int = 0) -> str:
    """Return a link to a deal. If the deal has no cards, the link shuffles when it is opened."""
    deck, name = deal.deck, name_of(deal.deck, sets)
    fields = {"link": VERSIONS[-1], **option_fields(options, name), "beat": str(beat or "")}
    # Photos and sounds stay on the device, and classic pictures take their places.
    if name is None and deck.has_photos_or_sounds:
        deal, name, fields["from"] = deal.as_classic(), "classic", "photos"
    elif name is None:
        fields["title"] = packing.encode(deck.title.encode())
        fields["sides"] = ".".join(deck.languages) if any(deck.languages) else ""
        fields["words"] = packing.pack_words(deck.pairs)
    elif name not in SETS:
        fields["edition"] = packing.edition(deck)
    body = join(fields | {"deal": packing.pack_deal(deal, players, 1 if name in SETS else 2)})
    if len(body) + _CHECKSUM_LENGTH > MAX_LENGTH:
        raise Refusal("too-long-to-link")
    return body + packing.checksum(body.encode())


def wanted_set(fragment: str) -> str:
    """Return the name of the set that must be downloaded before the fragment can be read."""
    return split(_trimmed(fragment[:_OPTIONS_LENGTH])).get("pictures", "classic")


def wanted_id(fragment: str) -> str:
    """Return the id of the kept deck that a fragment names, if it names one."""
    return split(_trimmed(fragment[:_OPTIONS_LENGTH])).get("deck", "")


def is_link(fragment: str) -> bool:
    return fragment.startswith("link")


def read_address(fragment: str, languages: Collection[str], sets: Sets, today: str) -> Address:
    """Return what a link or a bookmark asks for. A damaged link is refused."""
    if not fragment:
        return Address()
    if not is_link(fragment):
        return bookmark.read(split(_trimmed(fragment[:_OPTIONS_LENGTH])), languages, sets, today)
    fields = split(_verified(fragment))
    try:
        return _read_link(fields, languages, sets)
    except (ValueError, LookupError, zlib.error):
        raise Refusal("link-damaged") from None


def _read_link(fields: dict[str, str], languages: Collection[str], sets: Sets) -> Address:
    del fields["link"]
    name, edition = fields.pop("pictures", "classic"), fields.pop("edition", "")
    if not edition and name not in SETS:
        raise Refusal("link-newer")
    distinct_cards = 2 if edition or "words" in fields else 1
    deck = _read_words(fields) if "words" in fields else sets.get(name, CLASSIC)
    packed, beat = fields.pop("deal"), max(0, int(fields.pop("beat", 0)))
    needs_file = fields.pop("from", "") == "photos"
    options, unknown = read_options(fields, languages)
    address = Address(options, deck, *packing.unpack_table(packed), unknown=tuple(unknown))
    if name not in sets:
        return address._replace(missing_deck=name)
    if edition and packing.edition(deck) != edition:
        return address._replace(other_edition=True, lost_score=beat)
    deal = packing.unpack_deal(packed, deck, distinct_cards)
    source = DealSource(linked=deal is not None, to_beat=beat)
    return address._replace(deal=deal, source=source, needs_file=needs_file)


def _read_words(fields: dict[str, str]) -> Deck:
    title = tidy(packing.decode(fields.pop("title", "")).decode())
    first, second = fields.pop("sides", ".").split(".")
    if len(title) > MAX_TITLE or not (is_language(first) and is_language(second)):
        raise ValueError("not a deck")
    deck = packing.unpack_words(fields.pop("words"))
    return replace(deck, title=title, languages=(first, second))


def _verified(link: str) -> str:
    """Return the link without its checksum, or refuse it with the likeliest cause."""
    version = link[:12].removeprefix("link=").partition("&")[0]
    if version.isdecimal() and int(version) > int(VERSIONS[-1]):
        raise Refusal("link-newer")
    if len(link := _trimmed(link)) > MAX_LENGTH:
        raise Refusal("link-too-long")
    body, check = link[:-_CHECKSUM_LENGTH], link[-_CHECKSUM_LENGTH:]
    if version not in VERSIONS or check != packing.checksum(body.encode(errors="replace")):
        has_deck = "&words=" in link or "&edition=" in link
        raise Refusal("link-damaged" if has_deck or len(link) <= _USUAL_LENGTH else "link-too-long")
    return body


def _trimmed(fragment: str) -> str:
    """Return the fragment without the punctuation and spaces that may follow it in a message."""
    if not fragment:  # This saves the time to compile the pattern at a normal start.
        return ""
    return fragment[:-60] + re.sub("(%[0-9A-Fa-f]{2}|[^A-Za-z0-9])+$", "", fragment[-60:])
