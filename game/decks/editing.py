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
from game.decks.draft import Draft, Row, is_photo_and_name, is_picture_and_word


class Place(NamedTuple):
    """Identifies a card that the player has pointed at."""

    row: int  # the index of its pair
    side: int
    pair: Pair  # This shows whether the row has changed while a file was being read.
    alone: bool = False  # Change only this card, even if the other card is identical.


def add_pair(draft: Draft) -> Draft:
    return _checked(draft, [*draft.rows, Row()])


def remove_pair(draft: Draft, index: int) -> Draft:
    return draft._replace(rows=draft.rows[:index] + draft.rows[index + 1 :])


def add_list(draft: Draft, deck: Deck) -> Draft:
    """Add a list's pairs in place of any blank rows. Pairs that the deck has are left out."""
    if not deck.pairs:
        return draft
    here, its = draft.languages, deck.languages
    if here[0] != here[1] and any(tag == here[1 - side] != "" for side, tag in enumerate(its)):
        # The list's columns are the other way round, so its words would get the wrong voices.
        deck = Deck(tuple((b, a) for a, b in deck.pairs), languages=its[::-1])
    had = {*draft.deck().pairs}
    rows = [row for row in draft.rows if row.cards != (BLANK, BLANK)]
    first, second = (old or new for old, new in zip(here, deck.languages, strict=True))
    draft = draft._replace(languages=(first, second))
    return _checked(draft, [*rows, *(Row(pair) for pair in deck.pairs if pair not in had)])


def add_photo(draft: Draft, photo: Photo, place: Place | None = None) -> Draft:
    """Put the photo at `place`. If that card is no longer there, add a new pair.

    A photo may be added twice, so that two faces can be cut from it.
    """
    if place and _is_there(draft, place):
        old = place.pair[place.side]  # The old name or word becomes the new photo's name.
        name = "" if isinstance(old, Picture) else text_of(old)
        draft = choose(draft, place, replace(photo, name=name))
        pair = draft.rows[place.row].cards
        if draft.with_names and (lone := _lone_photo(pair)):
            return _with_pair(draft, place.row, _pair_for(lone, pair, with_name=True))
        return draft
    return _appended(draft, _pair_for(photo, (photo, photo), draft.with_names))


def has_room_for_photo(place: Place) -> bool:
    """Return whether a card is empty, and is not waiting for the name of a photo beside it."""
    return place.pair[place.side] == BLANK and not isinstance(place.pair[1 - place.side], Photo)


def has_room_for_sound(place: Place) -> bool:
    """Return whether a sound can go on a card without replacing anything."""
    card = place.pair[place.side]
    return card == BLANK if place.alone else not card.sound


def set_sound(draft: Draft, place: Place | None, sound: bytes) -> Draft:
    """Set or remove a card's sound. If the card is no longer there, add the sound as a new pair.

    If `place.alone` is set, the sound replaces the card's picture or word.
    """
    if not (place and _is_there(draft, place)):
        return _appended(draft, (Word("", sound), BLANK))
    if place.alone:
        draft = choose(draft, place, BLANK)
    pair = draft.rows[place.row].cards
    first, second = (
        with_sound(card, sound) if side == place.side or is_identical(pair) else card
        for side, card in enumerate(pair)
    )
    return _with_pair(draft, place.row, (first, second))


def shows_one_picture_twice(pair: Pair) -> bool:
    return is_identical(pair) and not isinstance(pair[0], Word)


def choose(draft: Draft, place: Place, card: Card | None) -> Draft:
    """Replace a card. None means that the player wants a word there, so a word stays."""
    row = draft.rows[place.row]
    pair, old = row.cards, row.cards[place.side]
    if card is None:  # If the game's picture replaced a word, that word comes back.
        word = old if isinstance(old, Word) else Word(row.replaced)
        return _put(draft, place, word, on_both=False)
    if row.origin == "found" and with_sound(card, old.sound) == old:  # The player confirms it.
        return draft.with_rows([(place.row, Row(pair))])
    if isinstance(old, Picture) and isinstance(card, Picture):
        card = replace(card, count=old.count)
    return _put(draft, place, card, on_both=shows_one_picture_twice(pair) and not place.alone)


def write(draft: Draft, place: Place, text: str) -> Draft:
    """Name a photo, or turn any other card into what was typed.

    Both cards of an identical pair change together. They come to differ if a word is typed over a
    picture, or on the second card.
    """
    pair = draft.rows[place.row].cards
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
    photos = ((index, _lone_photo(pair), pair) for index, pair in enumerate(draft.pairs))
    rows = ((index, Row(_pair_for(photo, pair, wanted))) for index, photo, pair in photos if photo)
    return draft.with_rows(rows)._replace(with_names=wanted)


def with_attachments(deck: Deck, others: Mapping[bytes, bytes]) -> Deck:
    """Return a deck with other data, such as a scaled copy, in place of these photos and sounds."""

    def swapped(card: Card) -> Card:
        if isinstance(card, Photo):
            card = replace(card, data=others.get(card.data, card.data))
        return with_sound(card, others.get(card.sound, card.sound))

    return replace(deck, pairs=tuple((swapped(a), swapped(b)) for a, b in deck.pairs))


def _is_there(draft: Draft, place: Place) -> bool:
    """Return whether a row still has the same pair, apart from its sounds."""
    rows = draft.rows[place.row : place.row + 1]
    return [_silent(row.cards) for row in rows] == [_silent(place.pair)]


def _silent(pair: Pair) -> list[Card]:
    return [with_sound(card, b"") for card in pair]


def _lone_photo(pair: Pair) -> Photo | None:
    """Return the pair's photo, if the other card is the same photo, its name or blank."""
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
    """Pair a photo with its name or with itself. A blank card counts as the photo."""
    second = card_from_text(photo.name) if with_name else photo
    sound = photo.sound if old[1] == BLANK else old[1].sound
    is_blank = second == BLANK and sound == photo.sound
    return sharing_sound((photo, BLANK if is_blank else with_sound(second, sound)))


def _put(draft: Draft, place: Place, card: Card, on_both: bool) -> Draft:
    first, second = (
        with_sound(card, old.sound) if side == place.side or on_both else old
        for side, old in enumerate(draft.rows[place.row].cards)
    )
    return _with_pair(draft, place.row, sharing_sound((first, second)))


def _appended(draft: Draft, pair: Pair) -> Draft:
    rows = draft.rows[:-1] if draft.pairs[-1:] == ((BLANK, BLANK),) else draft.rows
    return _checked(draft, [*rows, Row(pair)])


def _with_pair(draft: Draft, index: int, pair: Pair) -> Draft:
    return _checked(draft, draft.with_rows([(index, _changed(draft.rows[index], pair))]).rows)


def _changed(row: Row, cards: Pair) -> Row:
    """Return a row with new cards. Its origin and its mark stay only if they still apply."""
    old, new = _silent(row.cards), _silent(cards)
    if old == new:
        is_checked = row.mark == "sound" and cards != row.cards
        return row._replace(cards=cards, mark=None if is_checked else row.mark)
    if row.origin == "supplied" and old[1] == new[1] and is_picture_and_word(cards):
        return row._replace(cards=cards)  # `vocabulary.follow_pictures` changes the word.
    side, has_picture = row.picture_side, any(isinstance(card, Picture) for card in cards)
    if row.origin == "found" and old[side] == new[side] and isinstance(new[1 - side], Word):
        return row._replace(cards=cards, mark="doubtful")  # See `illustrating.follow_word`.
    was_cleared = row.origin in ("found", "cleared") or (row.origin, new[0]) == ("supplied", BLANK)
    return Row(cards, "cleared" if was_cleared and not has_picture else "player")


def _checked(draft: Draft, rows: Iterable[Row]) -> Draft:
    """Return a draft with these rows, or refuse them if they are past a limit."""
    draft = draft._replace(rows=tuple(rows))
    deck = Deck(draft.pairs)
    if len(deck.pairs) > MAX_PAIRS:
        raise Refusal("too-many-pairs", limit=MAX_PAIRS)
    if len(deck.photos) > MAX_PHOTOS:
        raise Refusal("too-many-photos", limit=MAX_PHOTOS)
    if len(deck.sounds) > MAX_SOUNDS:
        raise Refusal("too-many-sounds", limit=MAX_SOUNDS)
    deckfile.check_size(deck.weight)
    return draft
