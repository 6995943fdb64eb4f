"""Makes the changes that a player can make to a deck. Each function returns a new draft."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from game.cards.card import Card, Pair, Photo, Picture, Word, card_from_text, text_of, tidy
from game.cards.deck import MAX_PAIRS, MAX_PHOTOS, Deck, photos_in
from game.cards.refusal import Refusal
from game.decks.draft import BLANK, Draft, is_photo_and_name


class Place(NamedTuple):
    """Identifies a card that the player has pointed at."""

    row: int  # the index of its pair
    side: int
    pair: Pair  # The pair is noted too, as it may change while a photo is on its way.
    alone: bool = False  # The player has asked to leave its identical twin as it is.


def add_pair(draft: Draft) -> Draft:
    return _with_pairs(draft, [*draft.pairs, (BLANK, BLANK)])


def remove_pair(draft: Draft, index: int) -> Draft:
    return draft._replace(pairs=draft.pairs[:index] + draft.pairs[index + 1 :])


def add_list(draft: Draft, deck: Deck) -> Draft:
    """Add a list's pairs in place of any blank rows, less those that the deck has already."""
    if not deck.pairs:
        return draft
    had = {*draft.deck().pairs}
    pairs = [pair for pair in draft.pairs if pair != (BLANK, BLANK)]
    first, second = (ours or its for ours, its in zip(draft.languages, deck.languages, strict=True))
    draft = draft._replace(languages=(first, second))
    return _with_pairs(draft, [*pairs, *(pair for pair in deck.pairs if pair not in had)])


def add_photo(draft: Draft, photo: Photo, place: Place | None = None) -> Draft:
    """Put the photo on the card that it was meant for, if that is still there, or else add a pair.

    A photo may be added twice, so that two faces can be cut from it.
    """
    if place and place.pair in draft.pairs[place.row : place.row + 1]:
        if is_photo_and_name(place.pair) and not place.side:
            photo = replace(photo, name=text_of(place.pair[1]))  # It is of the same person.
        return choose(draft, place, photo)
    pairs = draft.pairs[:-1] if draft.pairs[-1:] == ((BLANK, BLANK),) else draft.pairs
    return _with_pairs(draft, [*pairs, _pair_for(photo, draft.with_names)])


def shows_one_picture_twice(pair: Pair) -> bool:
    return pair[0] == pair[1] and not isinstance(pair[0], Word)


def choose(draft: Draft, place: Place, card: Card | None) -> Draft:
    """Put on a card what was chosen for it. None asks for a word, so a word stays as it is."""
    pair = draft.pairs[place.row]
    old = pair[place.side]
    if card in draft.found:  # A picture that we found is the player's once they have chosen it.
        found = {picture: word for picture, word in draft.found.items() if picture != card}
        marks = {marked: mark for marked, mark in draft.marks.items() if card not in marked}
        draft = draft._replace(found=found, marks=marks)
    if card is None:
        return _put(draft, place, old if isinstance(old, Word) else BLANK, on_both=False)
    if isinstance(old, Picture) and isinstance(card, Picture):
        card = replace(card, count=old.count)
    return _put(draft, place, card, on_both=shows_one_picture_twice(pair) and not place.alone)


def write(draft: Draft, place: Place, text: str) -> Draft:
    """Name a photo, or turn any other card into what was typed.

    An identical pair stays so, unless a word is typed for its picture or as its second word.
    """
    first, second = pair = draft.pairs[place.row]
    old = first if draft.with_names and is_photo_and_name(pair) else pair[place.side]
    if isinstance(old, Photo):
        named = replace(old, name=tidy(text))
        if draft.with_names and _lone_photo(pair):
            return _with_pair(draft, place.row, _pair_for(named, with_name=True))
        return _put(draft, place, named, on_both=first == second)
    new = card_from_text(tidy(text))
    is_correction = type(new) is type(old) and not (place.side and isinstance(new, Word))
    return _put(draft, place, new, on_both=first == second != BLANK and is_correction)


def match_names(draft: Draft, wanted: bool) -> Draft:
    """Pair each photo with its name, or with itself again."""
    pairs = (_pair_for(p, wanted) if (p := _lone_photo(pair)) else pair for pair in draft.pairs)
    return draft._replace(pairs=tuple(pairs), with_names=wanted)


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


def _put(draft: Draft, place: Place, card: Card, on_both: bool) -> Draft:
    first, second = (card, card) if on_both else draft.pairs[place.row]
    return _with_pair(draft, place.row, (first, card) if place.side else (card, second))


def _with_pair(draft: Draft, row: int, pair: Pair) -> Draft:
    return _with_pairs(draft, [*draft.pairs[:row], pair, *draft.pairs[row + 1 :]])


def _with_pairs(draft: Draft, pairs: Iterable[Pair]) -> Draft:
    if len(pairs := tuple(pairs)) > MAX_PAIRS:
        raise Refusal("too-many-pairs", limit=MAX_PAIRS)
    if len(photos_in(pairs)) > MAX_PHOTOS:
        raise Refusal("too-many-photos", limit=MAX_PHOTOS)
    return draft._replace(pairs=pairs)
