"""Lists the topics by their English titles."""

from game.cards import tables
from game.cards.card import Picture
from game.cards.deck import twins

_ROWS = tables.beside(__spec__)["topics"]
TOPICS = {title: twins(map(Picture, row.split())) for title, row in _ROWS.items()}
COVER = 3  # So many of a deck's first pairs are drawn on its tile.
