"""Makes the changes that a player can make to a deck. Each function returns a new draft."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from game.cards.card import Card, Pair, Photo, Word, card_from_text, text_of, tidy
from game.cards.deck import MAX_PAIRS, MAX_PHOTOS, Deck, photos_in
from game.cards.refusal import Refusal
from game.decks.draft import BLANK, Draft, is_photo_and_name


class Place(NamedTuple):
    """Identifies a card that the player has pointed at."""

    row: int  # the index of its pair
    side: int
    pair: Pair  # The pair is noted too, as it may change while a photo is on its way.


def add_pair(draft: Draft) -> Draft:
    return _with_pairs(draft, [*draft.pairs, (BLANK, BLANK)])


def remove_pair(draft: Draft, index: int) -> Draft:
    return draft._replace(pairs=draft.pairs[:index] + draft.pairs[index + 1 :])


def add_photo(draft: Draft, photo: Photo, place: Place | None = None) -> Draft:
    """Put the photo on the card that it was meant for, if that is still there, or else add a pair.

    A photo that the deck has already gets no second pair.
    """
    if place and place.pair in draft.pairs[place.row : place.row + 1]:
        if is_photo_and_name(place.pair) and not (place.side or photo.name):
            photo = replace(photo, name=text_of(place.pair[1]))  # It is of the same person.
        return put(draft, place.row, place.side, photo)
    if any(held.data == photo.data for held in photos_in(draft.pairs)):
        return draft
    return _with_pairs(draft, [*draft.pairs, _pair_for(photo, draft.with_names)])


def put(draft: Draft, index: int, side: int, card: Card) -> Draft:
    pairs = list(draft.pairs)
    pairs[index] = (pairs[index][0], card) if side else (card, pairs[index][1])
    return _with_pairs(draft, pairs)


def choose(draft: Draft, index: int, side: int, card: Card | None) -> Draft:
    """Put on a card what was chosen for it. None asks for a word, so a word stays as it is."""
    if card is None and isinstance(draft.pairs[index][side], Word):
        return draft
    return put(draft, index, side, card or BLANK)


def write(draft: Draft, index: int, side: int, text: str) -> Draft:
    """Name a photo, or turn any other card into what was typed."""
    pair = draft.pairs[index]
    card = pair[0] if draft.with_names and is_photo_and_name(pair) else pair[side]
    if isinstance(card, Photo):
        return rename(draft, card, text)
    return put(draft, index, side, card_from_text(tidy(text)))


def rename(draft: Draft, photo: Photo, name: str) -> Draft:
    """Name a photo wherever it lies, and change the card that is its name."""
    new = replace(photo, name=tidy(name))

    def renamed(card: Card) -> Card:
        return new if isinstance(card, Photo) and card.data == photo.data else card

    def renamed_pair(pair: Pair) -> Pair:
        first, second = map(renamed, pair)
        if draft.with_names and new in (first, second) and _lone_photo(pair):
            return _pair_for(new, with_name=True)
        return first, second

    return draft._replace(pairs=tuple(map(renamed_pair, draft.pairs)))


def match_names(draft: Draft, wanted: bool) -> Draft:
    """Pair each photo with its name, or with itself again."""
    pairs = (_pair_for(p, wanted) if (p := _lone_photo(pair)) else pair for pair in draft.pairs)
    return draft._replace(pairs=tuple(pairs), with_names=wanted)


def swap_photo(draft: Draft, old: Photo, new: Photo) -> Draft:
    """Put another photo, such as a cropped one, wherever a photo lies."""
    pairs = ((new if a == old else a, new if b == old else b) for a, b in draft.pairs)
    return draft._replace(pairs=tuple(pairs))


def with_photos(deck: Deck, others: Mapping[bytes, bytes]) -> Deck:
    """Return a deck with other data, such as a scaled copy, in place of each photo's."""

    def swapped(card: Card) -> Card:
        return replace(card, data=others[card.data]) if isinstance(card, Photo) else card

    return replace(deck, pairs=tuple((swapped(a), swapped(b)) for a, b in deck.pairs))


def _lone_photo(pair: Pair) -> Photo | None:
    """Return the pair's photo if its other card is only that photo, its name or a blank."""
    first, second = pair
    photo = second if first == BLANK else first
    if isinstance(photo, Photo) and second in (photo, BLANK, card_from_text(photo.name)):
        return photo
    return None


def _pair_for(photo: Photo, with_name: bool) -> Pair:
    return photo, card_from_text(photo.name) if with_name else photo


def _with_pairs(draft: Draft, pairs: Iterable[Pair]) -> Draft:
    if len(pairs := tuple(pairs)) > MAX_PAIRS:
        raise Refusal("too-many-pairs", limit=MAX_PAIRS)
    if len(photos_in(pairs)) > MAX_PHOTOS:
        raise Refusal("too-many-photos", limit=MAX_PHOTOS)
    return draft._replace(pairs=pairs)
