"""Makes the decks that the chooser offers, with their titles in the page's language."""

from dataclasses import replace
from functools import cache

from game.browser import language
from game.browser.dom import root
from game.browser.workshop import artwork
from game.cards import arithmetic
from game.cards.deck import Deck
from game.cards.sets import SETS
from game.cards.topics import TOPICS
from game.decks import vocabulary
from game.decks.shelf import Shelf
from game.text import catalogue, notices, topics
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


def with_words(deck: Deck, tag: str, articles: bool) -> Deck:
    """Return a deck with each picture paired with its word, if a language is given."""
    return vocabulary.lesson(deck, artwork.names_in(tag), tag, articles) if tag else deck


def includes(deck: Deck) -> bool:
    """Return whether one of the player's decks is just as the chooser made it."""
    same = (replace(_every()[n], title=deck.title) for n in _titled().get(deck.title, ()))
    tag = deck.languages[1]
    return any(
        with_words(each, tag, articles) == deck for each in same for articles in (True, False)
    )


def title(shelf: Shelf, deck: Deck) -> str:
    """Return the title in the page's language, if a deck began as one of these and keeps its own.

    A link does not say where its cards came from, so this goes by the title and the first cards.
    """
    if entry := shelf.decks.own.get(deck.key):
        began = (*entry.earlier, entry.draft)[0]
        for number in _titled().get(deck.title, ()) if deck.title == began.title else ():
            made = _every()[number]
            ours, its = ({first for first, _second in each.pairs} for each in (made, began))
            if its <= ours and 2 * len(its) >= len(ours):  # A language may lack a few words.
                return made.title
    return ""


def _every() -> list[Deck]:
    return [*sets(), *of_topics(), *numbers(), *times_tables()]


@cache
def _titled() -> dict[str, set[int]]:
    """Return the decks' places in `_every`, by their titles in each of the page's languages."""
    places: dict[str, set[int]] = {}
    for tag in sorted(language.directions(), key=lambda tag: tag == root.lang):
        catalogue.use(language.compiled(tag))  # The page's own comes last, and stays in use.
        for number, deck in enumerate(_every()):
            places.setdefault(deck.title, set()).add(number)
    return places
