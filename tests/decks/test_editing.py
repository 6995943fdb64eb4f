import pytest

from game.cards.card import Photo, Picture, Word
from game.cards.deck import of_texts, twins
from game.cards.refusal import Refusal
from game.decks import editing
from game.decks.draft import BLANK, Draft, draft_of

GRAN, DOG, REX = Photo(b"1", "Gran"), Photo(b"2"), Photo(b"2", "Rex")


def test_blank_cards_are_not_dealt():
    draft = editing.write(Draft(((BLANK, BLANK), (Word("b"), Word("a")))), 1, 0, "  ")
    assert draft.deck() == of_texts([("a", "a")])


def test_typing_names_a_photo_and_replaces_anything_else():
    draft = Draft(((GRAN, GRAN), (Picture("🐶"), Word("a"))))
    for index, side, text in (0, 1, "Nana"), (1, 0, "dog"), (1, 1, "🐱"):
        draft = editing.write(draft, index, side, text)
    assert draft.pairs == ((Photo(b"1", "Nana"),) * 2, (Word("dog"), Picture("🐱")))


def test_asking_for_a_word_clears_a_picture_but_not_a_word():
    draft = Draft(((Picture("🐶"), Word("perro")),))
    assert editing.choose(draft, 0, 0, None).pairs == ((BLANK, Word("perro")),)
    assert editing.choose(draft, 0, 1, None) == draft


def test_photos_and_their_names_stay_together():
    draft = editing.match_names(draft_of(twins([GRAN])), True)
    draft = editing.add_photo(editing.add_photo(draft, Photo(b"1")), DOG)
    assert draft.deck().pairs == ((GRAN, Word("Gran")), (DOG, DOG))
    for version in draft, draft_of(draft.deck()):  # The second has been saved and opened.
        named = editing.write(version, 1, 1, "Rex")
        assert named.deck().pairs[1] == (REX, Word("Rex"))
        assert editing.match_names(named, False).deck() == twins([GRAN, REX])


def test_a_card_that_was_chosen_for_a_photo_is_not_replaced_by_its_name():
    draft = editing.match_names(Draft(((DOG, Word("perro")), (GRAN, DOG))), True)
    assert editing.rename(draft, DOG, "Rex").pairs == ((REX, Word("perro")), (GRAN, REX))


def test_a_photo_goes_on_the_card_that_it_was_meant_for_if_that_is_still_there():
    pair = GRAN, Word("Gran")
    place, other = editing.Place(0, 0, pair), (Word("a"), Word("b"))
    assert editing.add_photo(Draft((pair,)), DOG, place).pairs == ((Photo(b"2", "Gran"), pair[1]),)
    assert editing.add_photo(Draft((other,)), DOG, place).pairs == (other, (DOG, DOG))


def test_a_cropped_photo_takes_every_place_of_the_old_and_keeps_filling_its_card():
    cut = Photo(b"3", "Gran", fills=True)
    draft = editing.swap_photo(Draft(((GRAN, GRAN), (DOG, GRAN))), GRAN, cut)
    assert draft.pairs == ((cut, cut), (DOG, cut))
    assert editing.rename(draft, cut, "Nana").pairs[1][1] == Photo(b"3", "Nana", fills=True)


def test_a_deck_can_be_filled_to_each_limit_and_no_further():
    full = editing.add_photo(draft_of(twins(Photo(bytes([n])) for n in range(99))), Photo(b"last"))
    assert len(full.pairs) == 100
    with pytest.raises(Refusal, match="too-many-photos"):
        editing.add_photo(full, Photo(b"another"))
    with pytest.raises(Refusal, match="too-many-photos"):
        editing.put(full, 0, 1, Photo(b"another"))
    full = editing.add_pair(Draft(((BLANK, BLANK),) * 4999))
    with pytest.raises(Refusal, match="too-many-pairs"):
        editing.add_pair(full)
