"""Makes the decks that the chooser offers, with their titles in the page's language."""

from dataclasses import replace

from game.browser.workshop import artwork
from game.cards import arithmetic
from game.cards.deck import Deck
from game.cards.sets import SETS
from game.cards.topics import TOPICS
from game.decks import vocabulary
from game.decks.draft import draft_of
from game.text import notices, topics
from game.text.catalogue import _


def sets() -> list[Deck]:
    return [replace(deck, title=notices.title(deck)) for deck in SETS.values()]


def of_topics() -> list[Deck]:
    return [replace(deck, title=_(title)) for title, deck in TOPICS.items()]


def numbers() -> list[Deck]:
    sums = (replace(arithmetic.sums(most), title=topics.sums(most)) for most in (10, 20))
    return [replace(arithmetic.counting(), title=_("Counting")), *sums]


def times_tables() -> list[Deck]:
    return [
        replace(arithmetic.times_table(n), title=topics.times_table(n)) for n in arithmetic.TABLES
    ]


def with_words(deck: Deck, language: str) -> Deck:
    """Return a deck with each picture paired with its name, if a language is given."""
    if not language:
        return deck
    return vocabulary.name_pictures(draft_of(deck), artwork.names_in(language), language).deck()


def includes(deck: Deck) -> bool:
    """Return whether one of the player's decks is just as the chooser made it."""
    every = (*sets(), *of_topics(), *numbers(), *times_tables()) if deck.title else ()
    same = (each for each in every if each.title == deck.title)
    return any(with_words(each, deck.languages[1]) == deck for each in same)
