"""Chooses the sizes at which a text may be set on a card, and where it may break."""

import re
from typing import Literal, NamedTuple

from game.cards.card import Word
from game.cards.deck import Deck

LEGIBLE = 10.1  # Text of so many pixels can still be read on the card itself.
# These are shares of the card's width. A deck keeps to two that are neighbours, so it looks even.
SHARES = LARGE, MEDIUM, SMALL = (0.22, 0.15, 0.1)
SMALLEST = 0.065  # Only a text that does not fit at those, such as a definition, has this share.
NUMBER = 0.42  # A number of up to three digits has this share, unless its deck has long words.

# "words" breaks at spaces and signs. "narrow" also condenses the letters.
# "hyphens" uses the browser's dictionary for the card's language, if it has one. "anywhere" cuts a
# word with no hyphen, which would claim a syllable.
Breaks = Literal["words", "narrow", "hyphens", "anywhere"]


class Setting(NamedTuple):
    pixels: float
    breaks: Breaks


def largest_share(deck: Deck) -> float:
    """Return the size that a deck's words start from. It does not depend on which are dealt."""
    words = (card for pair in deck.pairs[:50] for card in pair if isinstance(card, Word))
    return MEDIUM if any(rough_size(word.text) == SMALL for word in words) else LARGE


def settings(text: str, width: float, has_language: bool, share: float = LARGE) -> list[Setting]:
    """Return ways to set a text on a card so many pixels wide, from the best to the worst.

    It wraps at each size before a smaller one is tried. A text in an unknown language gets no
    hyphens, as the page's own dictionary would misplace them.
    """
    large, small, smallest = (max(LEGIBLE, each * width) for each in (LARGE, SMALL, SMALLEST))
    sizes = [large, (large * small) ** 0.5, small, smallest][SHARES.index(share) :]
    ways = [
        *([Setting(NUMBER * width, "words")] if _is_small_number(text) and share == LARGE else []),
        *(Setting(size, "words") for size in sizes),
        *(Setting(size, "hyphens") for size in sizes[-2:] if has_language),
        *(Setting(size, "narrow") for size in (sizes[-1], 0.85 * sizes[-1])),
        *(Setting(size, "anywhere") for size in (sizes[-1], 8.5, 7.0, 5.5, 4.0)),
    ]
    return list(dict.fromkeys(ways))


def name_sizes(width: float) -> list[float]:
    """Return sizes for the name under a photo so many pixels wide, from the best to the worst."""
    return [max(11, 0.11 * width), max(LEGIBLE, 0.085 * width), LEGIBLE, 8.5, 7.0, 5.5, 4.0]


def rough_size(text: str) -> float:
    """Return a font size that is likely to fit, as a share of the card's width."""
    if _is_small_number(text):
        return NUMBER
    longest = max(map(len, text.split()), default=0)
    fitting = (s for s in SHARES if s * longest < 1.5 and s * s * len(text) < 0.6)
    return next(fitting, SMALL)


def width(text: str) -> int:
    """Return about how many Latin letters would be as wide as the text.

    >>> width("Year 1"), width("1年生")
    (6, 5)
    """
    return sum(2 if ord(character) >= 0x2E80 else 1 for character in text)


def with_whole_numbers(text: str) -> str:
    """Return the text with no line break possible inside a number such as "1 000 000"."""
    return re.sub(r"(?<=\d) (?=\d{3}\b)", "\xa0", text)


def pieces(text: str) -> list[str]:
    """Return the text cut after each sign at which a formula may wrap, as browsers do not.

    >>> pieces("2H2+O2→2H2O"), pieces("-1/2 + C++")
    (['2H2+', 'O2→', '2H2O'], ['-1/2 + C++'])
    """
    return re.split(r"(?<=[\w)][+=×÷−→⇌])(?=[\w(])|(?<=[^\W\d]{2}/)(?=[^\W\d]{2})", text)


def _is_small_number(text: str) -> bool:
    return text.isdecimal() and len(text) <= 3
