import pytest

from game.cards.card import Photo, Picture, Word
from game.cards.deck import Deck, of_texts, twins
from game.cards.draft import BLANK, Draft
from game.cards.refusal import Refusal

GRAN, DOG = Photo(b"1", "Gran"), Photo(b"2")


def test_blank_cards_are_not_dealt():
    draft = Draft(Deck(()))
    draft.add([(BLANK, BLANK), (BLANK, Word("a"))])
    draft.write(1, 0, "  ")
    assert draft.deck() == of_texts([("a", "a")])


def test_typing_names_a_photo_and_replaces_anything_else():
    draft = Draft(Deck(((GRAN, GRAN), (Picture("🐶"), Word("a")))))
    draft.write(0, 1, "Nana")
    draft.write(1, 0, "dog")
    draft.write(1, 1, "🐱")
    assert draft.pairs == [(Photo(b"1", "Nana"),) * 2, (Word("dog"), Picture("🐱"))]


def test_photos_and_their_names_stay_together():
    draft = Draft(twins([GRAN]))
    draft.match_names(True)
    draft.add_photos([Photo(b"1"), DOG])
    assert draft.deck().pairs == ((GRAN, Word("Gran")), (DOG, DOG))
    draft.write(1, 1, "Rex")
    assert draft.deck().pairs[1] == (Photo(b"2", "Rex"), Word("Rex"))
    reopened = Draft(draft.deck())
    assert reopened.with_names
    reopened.match_names(False)
    assert reopened.deck() == twins([GRAN, Photo(b"2", "Rex")])


def test_pictures_take_their_names_but_no_typed_card_is_lost():
    names = {"en": {"🐶": "dog", "🐱": "cat"}, "es": {"🐶": "perro", "🐱": "gato"}}
    draft = Draft(of_texts([("🐶", "🐶"), ("🐱", "Tom"), ("🥑", "🥑")]))
    for language in "en", "es":
        draft.name_pictures(names, language)
    assert draft.deck().pairs == of_texts([("🐶", "perro"), ("🐱", "Tom"), ("🥑", "🥑")]).pairs
    assert draft.languages == ("", "es")


def test_past_a_limit_nothing_is_added():
    draft = Draft(twins(Photo(bytes([n])) for n in range(100)))
    with pytest.raises(Refusal, match="too-many-photos"):
        draft.add_photos([Photo(b"another")])
    with pytest.raises(Refusal, match="too-many-pairs"):
        draft.add([(BLANK, BLANK)] * 4901)
    assert not draft.changed
