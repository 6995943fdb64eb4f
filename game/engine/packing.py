"""Writes deals, decks and texts as letters and digits. The formats are in docs/links.md."""

import zlib
from base64 import b32decode, b32encode
from functools import lru_cache

from game.cards.card import MAX_CHARACTERS, Pair, Photo, text_of
from game.cards.deck import MAX_PAIRS, MAX_TEXT_BYTES, Deck, of_texts
from game.cards.refusal import Refusal
from game.engine.board import ALL_BOARDS, Board
from game.engine.dealing import Deal, is_valid
from game.engine.options import PLAYERS, Players

MAX_RUN = 240  # iMessage cuts a link at a run of about 300 letters and digits.
_BOARDS = tuple(ALL_BOARDS.values())


def encode(data: bytes) -> str:
    """Return bytes as letters and digits, which chat apps do not change, with a few hyphens."""
    text = b32encode(data).decode().rstrip("=").lower()
    return "-".join(text[start : start + MAX_RUN] for start in range(0, len(text), MAX_RUN))


def decode(text: str) -> bytes:
    text = text.replace("-", "")
    return b32decode(text.upper() + "=" * (-len(text) % 8))


def checksum(data: bytes) -> str:
    return encode(zlib.crc32(data).to_bytes(4))


def pack_deal(deal: Deal, players: Players, distinct_cards: int) -> str:
    """Return a deal as text. The cards are the digits of one number, which hides the pairs.

    `distinct_cards` is how many different cards a pair has: 1 in a built-in set, and else 2.
    """
    number = 0
    for face, side in zip(deal.faces, deal.sides, strict=True):
        number = (number * len(deal.deck.pairs) + face) * distinct_cards + side % distinct_cards
    head = bytes([_BOARDS.index(deal.board), PLAYERS.index(players)])
    return encode(head + number.to_bytes((number.bit_length() + 7) // 8))


def unpack_table(text: str) -> tuple[Board, Players]:
    data = decode(text)
    return _BOARDS[data[0]], PLAYERS[data[1]]


def unpack_deal(text: str, deck: Deck, distinct_cards: int) -> Deal | None:
    (board, _), cards = unpack_table(text), decode(text)[2:]
    if not cards and len(deck.pairs) >= board.pairs:
        return None
    number = int.from_bytes(cards)
    faces: list[int] = []
    sides: list[int] = []
    for _ in range(board.size):
        number, card = divmod(number, len(deck.pairs) * distinct_cards)
        face, side = divmod(card, distinct_cards)
        sides.insert(0, side if distinct_cards == 2 else int(face in faces))
        faces.insert(0, face)
    deal = Deal(board, deck, tuple(faces), tuple(sides))
    # Old links may deal two cards that differ only by an invisible character, so allow that.
    if number or not is_valid(deal, key=lambda card: card):
        raise ValueError("not a deal")
    return deal


@lru_cache(maxsize=1)  # The address is written again after every deal.
def pack_words(pairs: tuple[Pair, ...]) -> str:
    text = "\n".join(f"{text_of(first)}\t{text_of(second)}" for first, second in pairs).encode()
    if len(text) > MAX_TEXT_BYTES:
        raise Refusal("too-long-to-link")
    return encode(zlib.compress(text, wbits=-15))


@lru_cache(maxsize=1)  # A link is read twice: to download its drawings, and to deal it.
def unpack_words(packed: str) -> Deck:
    """Return the deck in a link. The word-list reader is not used, because it may change."""
    text = zlib.decompressobj(wbits=-15).decompress(decode(packed), MAX_TEXT_BYTES + 1)
    if len(text) > MAX_TEXT_BYTES:
        raise Refusal("list-too-big")
    lines = text.decode().split("\n")
    if len(lines) > MAX_PAIRS:
        raise Refusal("too-many-pairs", limit=MAX_PAIRS)
    pairs = [(first, second) for first, second in (line.split("\t") for line in lines)]
    if not all(0 < len(card) <= MAX_CHARACTERS for pair in pairs for card in pair):
        raise ValueError("not a card")
    return of_texts(pairs)


def edition(deck: Deck) -> str:
    """Return a checksum of a site's deck, which tells if a link was made for another version."""
    cards = (card for pair in deck.pairs for card in pair)
    parts = (c.data if isinstance(c, Photo) else text_of(c).encode() for c in cards)
    return checksum(b"\n".join(parts))
