"""Names each picture, by its emoji."""

from game.cards import tables
from game.cards.card import Picture
from game.cards.sets import emoji_of
from game.text.catalogue import _

# These are the built-in sets. The other pictures' names come with the workshop.
NAMES = tables.beside(__spec__)["names"]
_others: dict[str, str] = {}


def use(others: dict[str, str]) -> None:
    """Use these names for the other pictures. They must be in the page's language."""
    _others.update(others)


def name(picture: Picture) -> str:
    """Return a picture's name. A card for counting repeats it, so that a listener can count."""
    emoji = emoji_of(picture)
    # A screen reader has its own name for an emoji that has none here.
    one = _(NAMES[emoji]) if emoji in NAMES else _others.get(emoji, picture.emoji)
    return " ".join([one] * picture.count)
