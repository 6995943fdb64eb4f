"""Makes the number games. Each is an ordinary deck of pairs."""

from functools import cache

from game.cards.card import Picture, Word
from game.cards.deck import Deck, of_texts

TABLES = range(2, 13)
_COUNTED = "🐘 🐱 🍎 🐟 🎈 🐞 🍋 🍓 🌙 ⭐"


@cache
def times_table(number: int) -> Deck:
    """Return a times table, from once to twelve times.

    >>> times_table(7).pairs[2]
    (Word(text='3 × 7'), Word(text='21'))
    """
    return of_texts((f"{times} × {number}", str(times * number)) for times in range(1, 13))


@cache
def sums(most: int) -> Deck:
    """Return every sum of two numbers from 1 to 10 whose answer is no more than `most`.

    Sums with one answer share a card, so they are never dealt together.
    """
    terms = range(1, 11)
    return of_texts((f"{a} + {b}", str(a + b)) for a in terms for b in terms if a + b <= most)


@cache
def counting() -> Deck:
    """Return cards with one to ten pictures, each paired with its number."""
    pictures = (Picture(emoji, count) for count, emoji in enumerate(_COUNTED.split(), 1))
    return Deck(tuple((picture, Word(str(picture.count))) for picture in pictures))
