"""Makes the changes that a player can make to a deck. Each function returns a new draft.

A card keeps its sound when its picture or its word changes.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from game.cards import deckfile
from game.cards.card import (
    BLANK,
    Card,
    Pair,
    Photo,
    Picture,
    Word,
    card_from_text,
    is_identical,
    look,
    sharing_sound,
    text_of,
    tidy,
    with_sound,
)
from game.cards.deck import MAX_PAIRS, MAX_PHOTOS, MAX_SOUNDS, Deck
from game.cards.refusal import Refusal
from game.decks.draft import Draft, is_photo_and_name


class Place(NamedTuple):
    """Identifies a card that the player has pointed at."""

    row: int  # the index of its pair
    side: int
    pair: Pair  # The pair is noted too, as it may change while a file is on its way.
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
    if place and _is_there(draft, place):
        if is_photo_and_name(place.pair) and not place.side:
            photo = replace(photo, name=text_of(place.pair[1]))  # It is of the same person.
        return choose(draft, place, photo)
    return _appended(draft, _pair_for(photo, (photo, photo), draft.with_names))


def set_sound(draft: Draft, place: Place, sound: bytes) -> Draft:
    """Give a card a sound, or none. If the card has gone meanwhile, the sound becomes a pair.

    At a place that is `alone`, the sound replaces the card's picture or word.
    """
    if not _is_there(draft, place):
        return _appended(draft, (Word("", sound), BLANK))
    if place.alone:
        draft = choose(draft, place, BLANK)
    pair = draft.pairs[place.row]
    first, second = (
        with_sound(card, sound) if side == place.side or is_identical(pair) else card
        for side, card in enumerate(pair)
    )
    return _with_pair(draft, place.row, (first, second))


def shows_one_picture_twice(pair: Pair) -> bool:
    return is_identical(pair) and not isinstance(pair[0], Word)


def choose(draft: Draft, place: Place, card: Card | None) -> Draft:
    """Put on a card what was chosen for it. None asks for a word, so a word stays as it is."""
    pair = draft.pairs[place.row]
    old = pair[place.side]
    card = card and with_sound(card, old.sound)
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
    pair = draft.pairs[place.row]
    old = pair[0] if draft.with_names and is_photo_and_name(pair) else pair[place.side]
    if isinstance(old, Photo):
        named = replace(old, name=tidy(text))
        if draft.with_names and _lone_photo(pair):
            return _with_pair(draft, place.row, _pair_for(named, pair, with_name=True))
        return _put(draft, place, named, on_both=is_identical(pair))
    new = card_from_text(tidy(text))
    is_correction = type(new) is type(old) and not (place.side and isinstance(new, Word))
    return _put(draft, place, new, on_both=is_identical(pair) and is_correction)


def match_names(draft: Draft, wanted: bool) -> Draft:
    """Pair each photo with its name, or with itself again."""
    pairs = (_pair_for(it, p, wanted) if (it := _lone_photo(p)) else p for p in draft.pairs)
    return draft._replace(pairs=tuple(pairs), with_names=wanted)


def with_attachments(deck: Deck, others: Mapping[bytes, bytes]) -> Deck:
    """Return a deck with other data, such as a scaled copy, in place of these photos and sounds."""

    def swapped(card: Card) -> Card:
        if isinstance(card, Photo):
            card = replace(card, data=others.get(card.data, card.data))
        return with_sound(card, others.get(card.sound, card.sound))

    return replace(deck, pairs=tuple((swapped(a), swapped(b)) for a, b in deck.pairs))


def _is_there(draft: Draft, place: Place) -> bool:
    """Return whether a place still has its pair, whatever has become of that pair's sounds."""
    now, then = (
        [with_sound(card, b"") for pair in pairs for card in pair]
        for pairs in (draft.pairs[place.row : place.row + 1], [place.pair])
    )
    return now == then


def _lone_photo(pair: Pair) -> Photo | None:
    """Return the pair's photo if its other card is only that photo, its name or a blank."""
    first, second = pair
    photo = second if first == BLANK else first
    if isinstance(photo, Photo) and look(second) in (
        look(photo),
        BLANK,
        card_from_text(photo.name),
    ):
        return photo
    return None


def _pair_for(photo: Photo, old: Pair, with_name: bool) -> Pair:
    """Pair a photo with its name or with itself. A blank card has stood for the photo."""
    second = card_from_text(photo.name) if with_name else photo
    sound = photo.sound if old[1] == BLANK else old[1].sound
    is_blank = second == BLANK and sound == photo.sound
    return sharing_sound((photo, BLANK if is_blank else with_sound(second, sound)))


def _put(draft: Draft, place: Place, card: Card, on_both: bool) -> Draft:
    first, second = (
        with_sound(card, old.sound) if side == place.side or on_both else old
        for side, old in enumerate(draft.pairs[place.row])
    )
    return _with_pair(draft, place.row, sharing_sound((first, second)))


def _appended(draft: Draft, pair: Pair) -> Draft:
    pairs = draft.pairs[:-1] if draft.pairs[-1:] == ((BLANK, BLANK),) else draft.pairs
    return _with_pairs(draft, [*pairs, pair])


def _with_pair(draft: Draft, row: int, pair: Pair) -> Draft:
    return _with_pairs(draft, [*draft.pairs[:row], pair, *draft.pairs[row + 1 :]])


def _with_pairs(draft: Draft, pairs: Iterable[Pair]) -> Draft:
    deck = Deck(tuple(pairs))
    if len(deck.pairs) > MAX_PAIRS:
        raise Refusal("too-many-pairs", limit=MAX_PAIRS)
    if len(deck.photos) > MAX_PHOTOS:
        raise Refusal("too-many-photos", limit=MAX_PHOTOS)
    if len(deck.sounds) > MAX_SOUNDS:
        raise Refusal("too-many-sounds", limit=MAX_SOUNDS)
    deckfile.check_size(deck.weight)
    return draft._replace(pairs=deck.pairs)
