"""Chooses how a text is laid out on a card: its size, direction, note and line breaks."""

import re
from typing import Literal, NamedTuple

from game.cards.card import Word
from game.cards.deck import Deck

LEGIBLE = 10.1  # This is the smallest size, in pixels, that can still be read on a card.
# Font sizes are fractions of the card's width. A deck uses only two of them, so that it looks even.
SHARES = LARGE, MEDIUM, SMALL = (0.22, 0.15, 0.1)
SMALLEST = 0.065  # This is only for a text that fits at no other size, such as a definition.
# A letter, or a number of up to three digits, has this size unless its deck has long words.
NUMBER = 0.42

_WORDS_AND_NOTE = r"([^][［］]+)[\[［]([^][［］]+)[]］]"  # Neither part has a bracket in it.
_RIGHT_TO_LEFT = {"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"}
_RIGHT_TO_LEFT_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"

# "words" breaks lines at spaces and signs. "narrow" also makes the letters narrower. "hyphens" uses
# the browser's dictionary for the card's language. "anywhere" cuts a word and adds no hyphen,
# because the cut may not be between syllables.
Breaks = Literal["words", "narrow", "hyphens", "anywhere"]


class Setting(NamedTuple):
    pixels: float
    breaks: Breaks


def split_note(text: str) -> tuple[str, str]:
    """Return a card's words, and the note in square brackets at their end, if there is one.

    >>> split_note("狗 [gǒu]"), split_note("[a]"), split_note("a [b] c")
    (('狗', 'gǒu'), ('[a]', ''), ('a [b] c', ''))
    """
    if text.endswith(("]", "］")) and (found := re.fullmatch(_WORDS_AND_NOTE, text)):
        words, note = found[1].rstrip(), found[2].strip()
        # In "a[0]" and "x = [1]", the brackets are part of a formula.
        is_formula = (words == found[1] and words[-1].isascii()) or words[-1:] in "=<>∈"
        if note and not is_formula:
            return words, note
    return text, ""


def direction(text: str, language: str, page: str) -> str:
    """Return the direction of a side's language, or "auto" if the text has no letter that suits it.

    >>> direction("DNA של", "he", "en"), direction("7 - 2", "he", "he"), direction("של", "", "en")
    ('rtl', 'auto', 'auto')
    """
    if text.isascii():
        return "auto"
    others = re.sub(_RIGHT_TO_LEFT_LETTER, "", text)
    if (language or page).partition("-")[0].lower() in _RIGHT_TO_LEFT:
        return "rtl" if others != text else "auto"
    return "ltr" if language and any(map(str.isalpha, others)) else "auto"


def has_hangul(text: str) -> bool:
    return not text.isascii() and any("가" <= letter <= "힣" for letter in text)


def largest_share(deck: Deck) -> float:
    """Return the largest font size for a deck's words. It is the same in every deal."""
    words = (card for pair in deck.pairs[:50] for card in pair if isinstance(card, Word))
    texts = [split_note(word.text)[0] for word in words]
    if any(map(_is_letter, texts)) and max(map(len, texts)) <= 3:
        return NUMBER  # In an alphabet, "Ll" and "shi" are as large as the other letters.
    return MEDIUM if any(rough_size(text) == SMALL for text in texts) else LARGE


def settings(text: str, width: float, has_language: bool, share: float = LARGE) -> list[Setting]:
    """Return ways to lay out a text on a card that is `width` pixels wide, with the best first.

    The text may wrap at each size before a smaller one is tried. A text in an unknown language gets
    no hyphens, because the page's dictionary would put them in the wrong places.
    """
    large, small, smallest = (max(LEGIBLE, each * width) for each in (LARGE, SMALL, SMALLEST))
    sizes = [large, (large * small) ** 0.5, small, smallest]
    sizes = sizes[1:] if share == MEDIUM else sizes
    is_huge = share == NUMBER or (share == LARGE and _is_short(text))
    ways = [
        *([Setting(NUMBER * width, "words")] if is_huge else []),
        *(Setting(size, "words") for size in sizes),
        *(Setting(size, "hyphens") for size in sizes[-2:] if has_language),
        *(Setting(size, "narrow") for size in (sizes[-1], 0.85 * sizes[-1])),
        *(Setting(size, "anywhere") for size in (sizes[-1], 8.5, 7.0, 5.5, 4.0)),
    ]
    return list(dict.fromkeys(ways))


def name_sizes(width: float) -> list[float]:
    """Return sizes for the name under a photo that is `width` pixels wide, with the best first."""
    return [max(11, 0.11 * width), max(LEGIBLE, 0.085 * width), LEGIBLE, 8.5, 7.0, 5.5, 4.0]


def rough_size(text: str) -> float:
    """Return a font size that is likely to fit, as a fraction of the card's width."""
    if _is_short(text):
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
    """Split a formula after each sign where it may wrap. Browsers do not wrap there unasked.

    >>> pieces("2H2+O2→2H2O"), pieces("-1/2 + C++")
    (['2H2+', 'O2→', '2H2O'], ['-1/2 + C++'])
    """
    return re.split(r"(?<=[\w)][+=×÷−→⇌])(?=[\w(])|(?<=[^\W\d]{2}/)(?=[^\W\d]{2})", text)


def _is_letter(text: str) -> bool:
    """Return whether a text is one letter. A Chinese character or a Korean syllable is a word."""
    return len(text) == 1 and text.isalpha() and text < "\u3400"


def _is_short(text: str) -> bool:
    return _is_letter(text) or (text.isdecimal() and len(text) <= 3)
