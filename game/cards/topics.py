"""Lists the topics by their English titles."""

from game.cards import tables
from game.cards.card import Picture
from game.cards.deck import twins
from game.cards.sets import SETS, emoji_of

_TABLES = tables.beside(__spec__)
TOPICS = {title: twins(map(Picture, row.split())) for title, row in _TABLES["topics"].items()}
COVER = 3  # So many of a deck's first pairs are drawn on its tile.
# These pictures have a lesson's word in every language. The rest have only Unicode's names.
EVERYDAY = {
    *(emoji_of(p) for deck in (*SETS.values(), *TOPICS.values()) for p in deck.pictures),
    *(emoji_of(Picture(emoji)) for emoji in _TABLES["others"]["everyday"].split()),
}
