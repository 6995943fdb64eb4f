"""A draft is a deck that is being edited. Unlike a deck, it may have blank cards."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.cards.card import BLANK, Pair, Photo, Picture, Word, card_from_text, look, tidy
from game.cards.deck import Deck

Origin = Literal[
    "player",  # The player chose both cards, so the game changes neither.
    "supplied",  # The game may have filled in the second card, as the word for the first.
    "found",  # The game found the picture for the word.
    "cleared",  # The player removed the game's picture, so the game finds no other.
]
# These ask the player to check a row. game/text/making.py has the words for each.
Mark = Literal["unmatched", "doubtful", "unnamed", "word", "sound"]


class Row(NamedTuple):
    """Holds a pair, with all that the card maker knows about it."""

    cards: Pair = BLANK, BLANK
    origin: Origin = "player"
    mark: Mark | None = None
    replaced: str = ""  # the word that a found picture replaced, if any

    @property
    def picture_side(self) -> int:
        return int(isinstance(self.cards[1], Picture))


class Draft(NamedTuple):
    """Holds a deck being edited. The functions in `editing` return changed copies of it."""

    rows: tuple[Row, ...] = ()
    title: str = ""
    languages: tuple[str, str] = ("", "")
    with_names: bool = False  # whether a photo's second card is its name

    @property
    def pairs(self) -> tuple[Pair, ...]:
        return tuple([row.cards for row in self.rows])

    def deck(self) -> Deck:
        """Return the deck to deal. A pair with one blank card pairs the other with itself."""
        pairs = self.pairs
        # This runs for each letter typed, and comparing 10,000 cards with BLANK would be slow.
        if "" in [card.text for pair in pairs for card in pair if isinstance(card, Word)]:
            filled = ([card for card in pair if card != BLANK] for pair in pairs)
            pairs = tuple((cards[0], cards[-1]) for cards in filled if cards)
        return Deck(pairs, tidy(self.title), self.languages)

    def with_rows(self, changed: Iterable[tuple[int, Row]]) -> "Draft":
        rows = list(self.rows)
        for index, row in changed:
            rows[index] = row
        return self._replace(rows=tuple(rows))


def draft_of(deck: Deck) -> Draft:
    """Return a deck's draft.

    A link or a file does not say who wrote the word beside a picture, so it may be the game's.
    """
    rows = (Row(pair, "supplied" if is_picture_and_word(pair) else "player") for pair in deck.pairs)
    return Draft(tuple(rows), deck.title, deck.languages, any(map(is_photo_and_name, deck.pairs)))


def is_picture_and_word(pair: Pair) -> bool:
    return isinstance(pair[0], Picture) and isinstance(pair[1], Word)


def is_photo_and_name(pair: Pair) -> bool:
    first, second = pair
    return isinstance(first, Photo) and look(second) == card_from_text(first.name)
