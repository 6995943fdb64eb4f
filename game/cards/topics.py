"""Lists the topics and the other lessons, by their English titles."""

from game.cards import tables
from game.cards.card import Picture
from game.cards.deck import twins
from game.cards.sets import SETS, emoji_of

_TABLES = tables.beside(__spec__)
TOPICS = {title: twins(map(Picture, row.split())) for title, row in _TABLES["topics"].items()}
LESSONS = {title: row.split(", ") for title, row in _TABLES["lessons"].items()}
LESSON_KEYS = dict.fromkeys(key for keys in LESSONS.values() for key in keys)
GREETINGS = _TABLES["greetings"]
GROUPS = {heading: row.split(", ") for heading, row in _TABLES["groups"].items()}
SAME_WORD = dict(two.split() for two in _TABLES["others"]["same word"].split(", "))
TOPIC_OF = {
    SAME_WORD.get(emoji, emoji): title
    for title, deck in TOPICS.items()
    for emoji in map(emoji_of, deck.pictures)
}
COVER = 3  # This many of a deck's first pairs are drawn on its tile.
# We have our own word for these pictures in every language. The rest have only Unicode's names.
EVERYDAY = {
    *TOPIC_OF,
    *(emoji_of(picture) for deck in SETS.values() for picture in deck.pictures),
    *(emoji_of(Picture(emoji)) for emoji in _TABLES["others"]["everyday"].split()),
}
