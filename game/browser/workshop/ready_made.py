"""Makes the decks that the chooser offers, with their titles in the page's language."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import product
from typing import NamedTuple

from game.browser import assets, language
from game.browser.dom import root
from game.browser.workshop import artwork
from game.cards import arithmetic, naming
from game.cards.card import Pair, text_of
from game.cards.deck import Deck
from game.cards.lettering import split_note
from game.cards.naming import Aids, named_language
from game.cards.sets import SETS
from game.cards.topics import GROUPS, SAME_WORD, TOPICS
from game.decks import lessons, vocabulary
from game.decks.shelf import Shelf
from game.text import catalogue, notices, topics
from game.text.catalogue import N_, _


class Offer(NamedTuple):
    message: str  # This is the title in English. It may have a place for `number`.
    make: Callable[[str, Aids], Deck]
    has_names: bool = False  # Its pictures get their names, which must be downloaded first.
    number: int = 0

    @property
    def title(self) -> str:
        return _(self.message, number=self.number)

    def deck(self, tag: str = "", aids: Aids = Aids()) -> Deck:  # noqa: B008 (immutable)
        """Return the deck in the language that is chosen for lessons, if one is."""
        return replace(self.make(tag, aids), title=self.title)


def groups() -> dict[str, list[Offer]]:
    """Return the ready-made decks by their headings, except for the times tables."""
    sets = [_of_pictures(notices.SET_TITLES[name], deck) for name, deck in SETS.items()]
    topical = {_(heading): [*map(_of_title, titles)] for heading, titles in GROUPS.items()}
    sums = (_fixed(N_("Sums to {number}"), arithmetic.sums(most), most) for most in (10, 20))
    maths = [_fixed(N_("Counting"), arithmetic.counting()), *sums]
    return {_("Pictures"): sets, **topical, _("Maths"): maths}


def times_tables() -> list[Offer]:
    message = N_("{number} times table")
    return [_fixed(message, arithmetic.times_table(n), n) for n in arithmetic.TABLES]


def every() -> list[Offer]:
    return [offer for group in (*groups().values(), times_tables()) for offer in group]


def includes(deck: Deck) -> bool:
    """Return whether one of the player's decks is just as the chooser made it."""
    return any(
        replace(offer.deck(deck.languages[1], Aids(both, both)), title=deck.title) == deck
        for offer, both in product(_titled().get(deck.title, ()), (True, False))
    )


def title(shelf: Shelf, deck: Deck) -> str:
    """Return the title to show for any deck."""
    return translated_title(shelf, deck) or notices.title(deck)


def translated_title(shelf: Shelf, deck: Deck) -> str:
    """Return a title in the page's language, if the deck began ready-made and was not renamed.

    A link does not say where its cards came from, so this compares the title and one side's cards.
    """
    if deck.title and (entry := shelf.decks.own.get(deck.key)):
        began = (*entry.earlier, entry.draft)[0]
        for offer in _titled().get(deck.title, ()) if deck.title == began.title else ():
            for side, tag in (0, ""), (1, began.languages[1]):
                ours, its = (_cards(each.pairs, side) for each in (offer.deck(tag), began))
                # A language may lack a few words, so it is enough if half of the cards match.
                if ours and 2 * len(its & ours) >= len(its | ours):
                    return offer.title
    return ""


def _cards(pairs: tuple[Pair, ...], side: int) -> set[str]:
    texts = (split_note(text_of(pair[side]))[0].replace("\ufe0f", "") for pair in pairs)
    return {SAME_WORD.get(text, text) for text in texts}


def _fixed(message: str, deck: Deck, number: int = 0) -> Offer:
    return Offer(message, lambda tag, aids: deck, number=number)


def _of_pictures(message: str, deck: Deck) -> Offer:
    def make(tag: str, aids: Aids) -> Deck:
        return vocabulary.lesson(deck, artwork.names_in(tag), tag, aids) if tag else deck

    return Offer(message, make, has_names=True)


def _of_title(english: str) -> Offer:
    def make(tag: str, aids: Aids) -> Deck:
        page = named_language(root.lang) or catalogue.ENGLISH
        taught, known = _language(named_language(tag) or page), _language(page)
        return lessons.lesson(english, taught, known, aids, topics.day_after)

    if english in TOPICS:
        return _of_pictures(english, TOPICS[english])
    return Offer(english, make)


@cache
def _language(tag: str) -> lessons.Language:
    return lessons.Language(tag, naming.read(assets.read(f"lessons/{tag}.txt", "workshop")))


@cache
def _titled() -> dict[str, list[Offer]]:
    """Return the ready-made decks by their titles, in all of the page's languages."""
    found: dict[str, list[Offer]] = {}
    catalogues = [catalogue.load(language.compiled(tag)) for tag in language.directions()]
    for offer in every():
        for text in {each.gettext(offer.message) for each in catalogues}:
            found.setdefault(text.format(number=offer.number), []).append(offer)
    return found
