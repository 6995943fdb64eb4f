"""The address's fragment: a bookmark of options, or a link to one deal.

Both formats are in docs/links.md, and every later release must read them.
"""

import zlib
from base64 import b32decode, b32encode
from collections.abc import Collection
from typing import NamedTuple

from game.engine.board import EASY, EXPERT, HARD, NORMAL, TINY
from game.engine.decks import CLASSIC, SETS, Deal, Deck, is_sound
from game.engine.options import Options, read_options, write_options
from game.engine.refusal import Refusal
from game.engine.wordlist import MAX_BYTES, MAX_CHARACTERS, MAX_PAIRS, check_size

VERSION = 1
MAX_LENGTH = 200
MAX_LENGTH_WITH_WORDS = 500_000
_BOARDS = (TINY, EASY, NORMAL, HARD, EXPERT)
_PLAYERS = ("1", "2", "computer")
_CHECK = 7  # characters of checksum


class Address(NamedTuple):
    options: Options
    unknown: list[str]  # fields that were not understood
    deal: Deal | None = None
    players: str | None = None


def write_bookmark(options: Options) -> str:
    return "&".join(write_options(options))


def write_link(deal: Deal, players: str, options: Options) -> str:
    if deal.deck.name == "photos":  # photos stay on the device; their layout travels
        order = sorted(set(deal.faces))
        deal = deal._replace(deck=CLASSIC, faces=tuple(map(order.index, deal.faces)))
    fields = [f"link={VERSION}", *write_options(options._replace(pictures=deal.deck.name))]
    if deal.deck.name == "words":
        fields.append(f"words={_encode(_pack_words(deal.deck))}")
    body = "&".join([*fields, f"deal={_encode(_pack_deal(deal, players))}"])
    return body + _checksum(body)


def read_address(fragment: str, languages: Collection[str]) -> Address:
    if not fragment.startswith("link"):
        return Address(*read_options(fragment[:MAX_LENGTH].split("&"), languages))
    body = _verified(fragment.rstrip(".,;:!?)"))  # the end of a sentence in a chat
    head, _, packed = body.partition("&deal=")
    head, _, words = head.partition("&words=")
    options, unknown = read_options(head.split("&")[1:], languages)
    if any(field.startswith("pictures=") for field in unknown):
        raise Refusal("link-newer")
    try:
        deck = _unpack_words(_decode(words)) if words else SETS[options.pictures]
        return Address(options, unknown, *_unpack_deal(_decode(packed), deck))
    except (ValueError, IndexError, zlib.error):
        raise Refusal("link-damaged") from None


def _verified(link: str) -> str:
    """The link without its checksum."""
    version = link[:12].removeprefix("link=").partition("&")[0]
    if version.isdecimal() and int(version) > VERSION:
        raise Refusal("link-newer")
    if len(link) > (MAX_LENGTH_WITH_WORDS if "&words=" in link else MAX_LENGTH):
        raise Refusal("link-too-long")
    body, check = link[:-_CHECK], link[-_CHECK:]
    if version != str(VERSION) or check != _checksum(body):
        raise Refusal("link-damaged")
    return body


def _pack_deal(deal: Deal, players: str) -> bytes:
    """The cards as the digits of one number, so that twins do not stand out."""
    halves = _halves(deal.deck)
    number = 0
    for face, side in zip(deal.faces, deal.sides, strict=True):
        number = (number * len(deal.deck.pairs) + face) * halves + side % halves
    head = bytes([_BOARDS.index(deal.board), _PLAYERS.index(players)])
    return head + number.to_bytes((number.bit_length() + 7) // 8)


def _unpack_deal(data: bytes, deck: Deck) -> tuple[Deal, str]:
    board, players, number = _BOARDS[data[0]], _PLAYERS[data[1]], int.from_bytes(data[2:])
    halves = _halves(deck)
    faces: list[int] = []
    sides: list[int] = []
    for _ in range(board.size):
        number, card = divmod(number, len(deck.pairs) * halves)
        face, side = divmod(card, halves)
        sides.insert(0, side if halves == 2 else int(face in faces))
        faces.insert(0, face)
    deal = Deal(board, deck, tuple(faces), tuple(sides))
    if number or not is_sound(deal):
        raise ValueError("not a deal")
    return deal, players


def _halves(deck: Deck) -> int:
    """How many different cards a pair has."""
    return 2 if deck.name == "words" else 1


def _pack_words(deck: Deck) -> bytes:
    text = "\n".join("\t".join(pair) for pair in deck.pairs)
    return zlib.compress(text.encode(), level=9, wbits=-15)


def _unpack_words(data: bytes) -> Deck:
    """Read on its own terms, so that a change to the word-list reader cannot alter a link."""
    text = zlib.decompressobj(wbits=-15).decompress(data, MAX_BYTES + 1)
    check_size(len(text))
    lines = text.decode().split("\n")
    if len(lines) > MAX_PAIRS:
        raise Refusal("too-many-pairs", limit=MAX_PAIRS)
    pairs = [(left, right) for left, right in (line.split("\t") for line in lines)]
    if not all(0 < len(card) <= MAX_CHARACTERS for pair in pairs for card in pair):
        raise ValueError("not a card")
    return Deck("words", tuple(pairs))


def _checksum(body: str) -> str:
    return _encode(zlib.crc32(body.encode(errors="replace")).to_bytes(4))


def _encode(data: bytes) -> str:
    """Base 32, as chat apps leave letters and digits alone."""
    return b32encode(data).decode().rstrip("=").lower()


def _decode(text: str) -> bytes:
    return b32decode(text.upper() + "=" * (-len(text) % 8))
