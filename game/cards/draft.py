"""A deck being edited. Unlike a deck, it may have blank cards and may be changed in place."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from game.cards.card import Card, Pair, Photo, Picture, Word, text_of, tidy, written
from game.cards.deck import MAX_PAIRS, MAX_PHOTOS, Deck, photos_in
from game.cards.refusal import Refusal
from game.cards.sets import bare

BLANK = Word("")


class Draft:
    def __init__(self, deck: Deck) -> None:
        self.origin = deck
        self.pairs = list(deck.pairs)
        self.title = deck.title
        self.languages = deck.languages
        # Whether a photo's second card is its name.
        self.with_names = any(_is_named(pair) for pair in deck.pairs)

    def deck(self) -> Deck:
        """A pair with one blank card pairs the other with itself, and one with two is dropped."""
        filled = ([card for card in pair if card != BLANK] for pair in self.pairs)
        pairs = tuple((cards[0], cards[-1]) for cards in filled if cards)
        return Deck(pairs, tidy(self.title), self.languages)

    @property
    def changed(self) -> bool:
        return self.deck() != self.origin

    def add(self, pairs: Iterable[Pair]) -> None:
        self._set([*self.pairs, *map(self._paired, pairs)])

    def add_photos(self, photos: Iterable[Photo]) -> None:
        """One that the deck already has is not added again."""
        held = {photo.data for photo in photos_in(self.pairs)}
        self.add((photo, photo) for photo in photos if photo.data not in held)

    def put(self, index: int, side: int, card: Card) -> None:
        first, second = self.pairs[index]
        pair = (first, card) if side else (card, second)
        self._set([*self.pairs[:index], pair, *self.pairs[index + 1 :]])

    def write(self, index: int, side: int, text: str) -> None:
        """Typing names a photo. Any other card becomes what was typed."""
        first, second = pair = self.pairs[index]
        card = first if self.with_names and _is_named(pair) else pair[side]
        if isinstance(card, Photo):
            self.rename(card, text)
        else:
            new = written(tidy(text))
            self.pairs[index] = (first, new) if side else (new, second)

    def rename(self, photo: Photo, name: str) -> None:
        """Wherever the photo lies, and on the card that is its name."""
        new = replace(photo, name=tidy(name))

        def is_it(card: Card) -> bool:
            return isinstance(card, Photo) and card.data == photo.data

        for index, (first, second) in enumerate(self.pairs):
            if is_it(first) and self.with_names and _is_named((first, second)):
                self.pairs[index] = new, written(new.name)
            else:
                self.pairs[index] = new if is_it(first) else first, new if is_it(second) else second

    def match_names(self, wanted: bool) -> None:
        self.with_names = wanted
        unnamed = ((pair[0], pair[0]) if _is_named(pair) else pair for pair in self.pairs)
        self.pairs = list(map(self._paired, unnamed))

    def name_pictures(self, names: Mapping[str, Mapping[str, str]], language: str) -> None:
        """Pair pictures with their names, which are given by language and emoji.

        A second card that is neither the picture nor one of its names was chosen, and stays.
        """
        for index, (first, second) in enumerate(self.pairs):
            emoji = bare(first) if isinstance(first, Picture) else ""
            its_names = [Word(each[emoji]) for each in names.values() if emoji in each]
            if its_names and second in (first, BLANK, *its_names):
                self.pairs[index] = first, Word(names[language][emoji])
        self.languages = self.languages[0], language

    def _paired(self, pair: Pair) -> Pair:
        first, second = pair
        twin_photos = isinstance(first, Photo) and first == second
        return (first, written(text_of(first))) if twin_photos and self.with_names else pair

    def _set(self, pairs: list[Pair]) -> None:
        if len(pairs) > MAX_PAIRS:
            raise Refusal("too-many-pairs", limit=MAX_PAIRS)
        if len(photos_in(pairs)) > MAX_PHOTOS:
            raise Refusal("too-many-photos", limit=MAX_PHOTOS)
        self.pairs = pairs


def _is_named(pair: Pair) -> bool:
    first, second = pair
    return isinstance(first, Photo) and second == written(first.name)
