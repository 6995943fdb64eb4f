"""Chooses the pictures that the picker offers, and divides their art into small packs."""

import json
from functools import cache

from game.cards import tables
from game.cards.card import Picture
from game.cards.deck import Deck
from game.cards.sets import SETS, emoji_of
from game.cards.topics import COVER, SAME_WORD, TOPICS
from game.site import art, packages
from game.site.files import Files

PACK_SIZE = 20  # A pack of this many pictures is about 25 KB.
_WHOLE, _CHOSEN = (tables.beside(__spec__)[name] for name in ("whole", "chosen"))


@cache
def groups() -> dict[str, list[Picture]]:
    """Return the pictures of each group, in Unicode's order. text/topics.py has the titles."""
    files = packages.files(packages.EMOJIBASE, ("/en/data.json", "/meta/groups.json"))
    titles = json.loads(files["meta/groups.json"])
    chosen = {emoji: group for group, row in _CHOSEN.items() for emoji in row.split()}
    found: dict[str, list[Picture]] = {group: [] for group in (*_WHOLE.values(), *_CHOSEN)}
    for entry in sorted(json.loads(files["en/data.json"]), key=lambda e: e.get("order", 0)):
        emoji = emoji_of(Picture(entry["emoji"]))
        places = (titles[f"{kind}s"].get(str(entry.get(kind))) for kind in ("group", "subgroup"))
        if group := next((_WHOLE[p] for p in places if p in _WHOLE), chosen.get(emoji)):
            # The selector stays only where a device would otherwise draw the emoji as text.
            needs_selector = not entry["type"] or len(emoji) > 1
            found[group].append(Picture(entry["emoji"] if needs_selector else emoji))
    # Emojibase lists no skin tones at its top level, and the family has one.
    family = [*_pictures(TOPICS["Family"]), *map(Picture, SAME_WORD)]
    found["people"] += [picture for picture in family if "\U0001f3fd" in picture.emoji]
    return found


def every_emoji() -> list[str]:
    return [emoji_of(picture) for group in groups().values() for picture in group]


def of_sets() -> Files:
    """Return the art that every visit needs: a file for each built-in set."""
    return {f"pictures/{name}.txt": art.pack(_pictures(deck)) for name, deck in SETS.items()}


def index() -> bytes:
    """Return a line for each pack, with its group and then its pictures."""
    lines = (" ".join([group, *(picture.emoji for picture in pack)]) for group, pack in _divided())
    return "\n".join(lines).encode()


@cache
def packs() -> Files:
    """Return each pack by its line number in the index, and one pack with the topics' covers."""
    covers = [picture for deck in TOPICS.values() for picture in _pictures(deck)[:COVER]]
    numbered = {str(number): art.pack(pack) for number, (_, pack) in enumerate(_divided())}
    return numbered | {"covers": art.pack(covers)}


def _divided() -> list[tuple[str, list[Picture]]]:
    starts = (
        (group, start)
        for group, all_ in groups().items()
        for start in range(0, len(all_), PACK_SIZE)
    )
    return [(group, groups()[group][start : start + PACK_SIZE]) for group, start in starts]


def _pictures(deck: Deck) -> list[Picture]:
    return [card for card, _ in deck.pairs if isinstance(card, Picture)]
