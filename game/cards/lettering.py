"""Chooses the sizes at which a text may be set on a card, and where it may break."""

import re
from typing import Literal, NamedTuple

LEGIBLE = 10.1  # Text of so many pixels can still be read on the card itself.
# These are shares of the card's width. With only three, a board looks even.
SHARES = (0.22, 0.15, 0.1)
NUMBER = 0.42  # A number of up to three digits has this share instead.

# "line" is one line, and "words" breaks at spaces and signs. "narrow" also condenses the letters.
# "hyphens" uses the browser's dictionary for the card's language, if it has one. "anywhere" cuts a
# word with no hyphen, which would claim a syllable.
Breaks = Literal["line", "words", "narrow", "hyphens", "anywhere"]


class Setting(NamedTuple):
    pixels: float
    breaks: Breaks


def settings(text: str, width: float, has_language: bool) -> list[Setting]:
    """Return ways to set a text on a card so many pixels wide, from the best to the worst.

    A text in an unknown language gets no hyphens, as the page's own dictionary would misplace them.
    """
    large, small = (max(LEGIBLE, share * width) for share in (SHARES[0], SHARES[-1]))
    sizes = [large, (large * small) ** 0.5, small]
    short: list[Setting] = [Setting(size, "line") for size in sizes[:2] if len(text) <= 7]
    ways = [
        *([Setting(NUMBER * width, "line")] if _is_small_number(text) else []),
        *short,  # A short text such as "12 × 12" looks best on one line.
        *(Setting(size, "words") for size in [*sizes, (small * LEGIBLE) ** 0.5, LEGIBLE]),
        *(Setting(size, "hyphens") for size in [*sizes[1:], LEGIBLE] if has_language),
        *(Setting(size, "narrow") for size in (LEGIBLE, 8.5)),
        *(Setting(size, "anywhere") for size in (LEGIBLE, 8.5, 7.0, 5.5, 4.0)),
    ]
    return list(dict.fromkeys(ways))


def name_sizes(width: float) -> list[float]:
    """Return sizes for the name under a photo so many pixels wide, from the best to the worst."""
    return [max(11, 0.11 * width), max(LEGIBLE, 0.085 * width), LEGIBLE, 8.5, 7.0, 5.5, 4.0]


def evened(sizes: list[float]) -> list[float]:
    """Return two sizes in place of many, none larger than it was. A tiny one stays as it is.

    >>> evened([33, 33, 22, 22, 15, 12, 7])
    [22, 22, 22, 22, 12, 12, 7]
    """
    legible = sorted(size for size in sizes if size >= LEGIBLE)
    steps = [*legible[:1], *legible[len(legible) // 3 :][:1]]
    return [max((step for step in steps if step <= size), default=size) for size in sizes]


def rough_size(text: str) -> float:
    """Return a font size that is likely to fit, as a share of the card's width."""
    if _is_small_number(text):
        return NUMBER
    longest = max(map(len, text.split()), default=0)
    fitting = (s for s in SHARES if s * longest < 1.5 and s * s * len(text) < 0.6)
    return next(fitting, SHARES[-1])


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
