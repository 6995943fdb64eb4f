"""A card is a picture, a photo or a word, and a pair is any two cards.

Any card may have a sound, which is a WAV file. A blank word with a sound is drawn as a speaker.
"""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from itertools import chain

MAX_CHARACTERS = 120  # This limits a card's text, and also a photo's name, which may become a card.
MAX_COUNT = 20


@dataclass(frozen=True)
class Picture:
    emoji: str
    count: int = 1  # A card for counting shows the picture several times.
    sound: bytes = field(default=b"", repr=False)


@dataclass(frozen=True)
class Photo:
    data: bytes = field(repr=False)  # a JPEG or a PNG
    name: str = ""
    fills: bool = False  # It was cropped to fill its card. Any other photo is shown whole.
    sound: bytes = field(default=b"", repr=False)


@dataclass(frozen=True)
class Word:
    text: str
    sound: bytes = field(default=b"", repr=False)


Card = Picture | Photo | Word
Pair = tuple[Card, Card]
BLANK = Word("")

# This finds a symbol with its variation selector, skin tone or tags. An emoji may join several.
_SYMBOL = (
    "(?:[\U0001f000-\U0001faff\u231a\u231b\u2328\u23e9-\u23f3\u2600-\u27bf\u2b1b\u2b1c\u2b50\u2b55]"
    "|.(?=\ufe0f))"
    "[\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
)
_EMOJI = f"[\U0001f1e6-\U0001f1ff]{{2}}|{_SYMBOL}(?:\u200d{_SYMBOL})*"
# These are invisible: soft hyphens, joiners, direction marks and variation selectors.
_RUNS = range(0x200B, 0x2010), range(0x202A, 0x202F), range(0x2060, 0x2070), range(0xFE00, 0xFE10)
_INVISIBLE = dict.fromkeys(chain([0xAD, 0x34F, 0x61C, 0x180E, 0xFEFF], *_RUNS))


def card_from_text(text: str) -> Picture | Word:
    """Return the card that a text stands for: a picture for one emoji, or else a word.

    >>> card_from_text("🐶🐶"), card_from_text("perro")
    (Picture(emoji='🐶', count=2), Word(text='perro'))
    """
    if text.isascii() or not (found := re.fullmatch(rf"({_EMOJI})\1{{,{MAX_COUNT - 1}}}", text)):
        return Word(text)
    return Picture(found[1], len(text) // len(found[1]))


def text_of(card: Card) -> str:
    match card:
        case Picture(emoji, count):
            return emoji * count
        case Word(text) | Photo(name=text):
            return text


def is_sound_only(card: Card) -> bool:
    return bool(card.sound) and isinstance(card, Word) and not card.text


def with_sound(card: Card, sound: bytes) -> Card:
    return card if card.sound == sound else replace(card, sound=sound)


def look(card: Card) -> Card:
    """Return a card without its sound, unless the sound is all that it has."""
    return card if is_sound_only(card) else with_sound(card, b"")


def is_identical(pair: Pair) -> bool:
    return look(pair[0]) == look(pair[1]) != BLANK


def sharing_sound(pair: Pair) -> Pair:
    """Return a pair in which identical cards both have a sound, if either has."""
    first, second = pair
    if bool(first.sound) == bool(second.sound) or not is_identical(pair):
        return pair
    return (first, first) if first.sound else (second, second)


def appearance(card: Card) -> str | bytes:
    """Return a value that is equal for two cards that a player could not tell apart.

    >>> appearance(Picture("⭐")) == appearance(Picture("⭐\\ufe0f"))
    True
    """
    if isinstance(card, Photo):
        return card.data
    if (text := text_of(card)).isascii():
        return text or card.sound
    return unicodedata.normalize("NFC", tidy(text.translate(_INVISIBLE)))


def tidy(text: str) -> str:
    """Return the text on one line, with single spaces and no control or broken characters."""
    if not text.isprintable():
        text = re.sub("[\x00-\x1f]", " ", text.replace("\u200b", ""))
        text = re.sub("[\ud800-\udfff]", "\ufffd", text)
    return " ".join(text.split())
