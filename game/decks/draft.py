"""A draft is a deck that is being edited. Unlike a deck, it may have blank cards."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.cards.card import BLANK, Card, Pair, Photo, Picture, Word, card_from_text, look, tidy
from game.cards.deck import Deck

Mark = Literal["unmatched", "doubtful"]


class Draft(NamedTuple):
    """Holds a deck being edited. The functions in `editing` return changed copies of it."""

    pairs: tuple[Pair, ...] = ()
    title: str = ""
    languages: tuple[str, str] = ("", "")
    with_names: bool = False  # whether a photo's second card is its name
    # These pairs have a word that may be ours, as the player has not typed it here.
    supplied: frozenset[Pair] = frozenset()
    # "Find pictures" supplied these. Each has the second word that it replaced, if there was one.
    found: Mapping[Card, Word | None] = {}
    marks: Mapping[Pair, Mark] = {}  # It had no picture for these pairs, or only a guess.

    def deck(self) -> Deck:
        """Return the deck to deal. A pair with one blank card pairs the other with itself."""
        pairs = self.pairs
        # This runs for each letter typed, and comparing 10,000 cards with BLANK would be slow.
        if "" in [card.text for pair in pairs for card in pair if isinstance(card, Word)]:
            filled = ([card for card in pair if card != BLANK] for pair in pairs)
            pairs = tuple((cards[0], cards[-1]) for cards in filled if cards)
        return Deck(pairs, tidy(self.title), self.languages)


def draft_of(deck: Deck) -> Draft:
    with_names = any(map(is_photo_and_name, deck.pairs))
    supplied = frozenset(pair for pair in deck.pairs if isinstance(pair[0], Picture))
    return Draft(deck.pairs, deck.title, deck.languages, with_names, supplied)


def is_photo_and_name(pair: Pair) -> bool:
    first, second = pair
    return isinstance(first, Photo) and look(second) == card_from_text(first.name)
