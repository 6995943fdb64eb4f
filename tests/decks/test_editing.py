from dataclasses import replace

import pytest

from game.cards.card import Photo, Picture, Word
from game.cards.deck import Deck, of_texts, twins
from game.cards.refusal import Refusal
from game.decks import editing
from game.decks.draft import BLANK, Draft, draft_of

GRAN, DOG, REX = Photo(b"1", "Gran"), Photo(b"2"), Photo(b"2", "Rex")
LION, PIG, SUN = Picture("🦁"), Picture("🐷"), Word("sun")


def write(draft, row, side, text):
    return editing.write(draft, editing.Place(row, side, draft.pairs[row]), text)


def choose(draft, row, side, card, alone=False):
    return editing.choose(draft, editing.Place(row, side, draft.pairs[row], alone), card)


@pytest.mark.parametrize(
    ("change", "pair", "side", "new", "expected"),
    [
        (choose, (LION, LION), 0, PIG, (PIG, PIG)),
        (choose, (LION, LION), 1, PIG, (PIG, PIG)),
        (choose, (GRAN, GRAN), 1, PIG, (PIG, PIG)),
        (choose, (LION, LION), 1, GRAN, (GRAN, GRAN)),
        (choose, (LION, PIG), 0, GRAN, (GRAN, PIG)),
        (choose, (SUN, SUN), 1, PIG, (SUN, PIG)),
        (choose, (LION, LION), 1, None, (LION, BLANK)),
        (choose, (Picture("🐶", 5), Word("5")), 0, PIG, (Picture("🐷", 5), Word("5"))),
        (write, (LION, LION), 1, "🐷", (PIG, PIG)),
        (write, (LION, LION), 0, "sun", (SUN, LION)),
        (write, (Word("snu"), Word("snu")), 0, "sun", (SUN, SUN)),
        (write, (SUN, SUN), 1, "sol", (SUN, Word("sol"))),
        (write, (BLANK, BLANK), 0, "sun", (SUN, BLANK)),
    ],
)
def test_a_change_to_one_card_leaves_a_pair_that_makes_sense(change, pair, side, new, expected):
    assert change(Draft((pair,)), 0, side, new).pairs == (expected,)


def test_one_twin_can_be_changed_alone():
    assert choose(Draft(((LION, LION),)), 0, 1, PIG, alone=True).pairs == ((LION, PIG),)


def test_a_list_adds_its_new_pairs_and_only_languages_that_are_missing():
    draft = Draft(((SUN, BLANK), (BLANK, BLANK)), "Ours", ("en", ""))
    added = replace(of_texts([("sun", "sun"), ("a", "b")]), languages=("de", "es"))
    assert editing.add_list(draft, added).deck() == Deck(added.pairs, "Ours", ("en", "es"))


def test_blank_cards_are_not_dealt():
    draft = write(Draft(((BLANK, BLANK), (Word("b"), Word("a")))), 1, 0, "  ")
    assert draft.deck() == of_texts([("a", "a")])


def test_typing_names_a_photo_and_replaces_anything_else():
    draft = Draft(((GRAN, GRAN), (Picture("🐶"), Word("a"))))
    for index, side, text in (0, 1, "Nana"), (1, 0, "dog"), (1, 1, "🐱"):
        draft = write(draft, index, side, text)
    assert draft.pairs == ((Photo(b"1", "Nana"),) * 2, (Word("dog"), Picture("🐱")))


def test_asking_for_a_word_clears_a_picture_but_not_a_word():
    draft = Draft(((Picture("🐶"), Word("perro")),))
    assert choose(draft, 0, 0, None).pairs == ((BLANK, Word("perro")),)
    assert choose(draft, 0, 1, None) == draft


def test_photos_and_their_names_stay_together():
    draft = editing.match_names(draft_of(twins([GRAN])), True)
    draft = editing.add_photo(draft, DOG)
    assert draft.deck().pairs == ((GRAN, Word("Gran")), (DOG, DOG))
    for version in draft, draft_of(draft.deck()):  # The second has been saved and opened.
        named = write(version, 1, 1, "Rex")
        assert named.deck().pairs[1] == (REX, Word("Rex"))
        assert editing.match_names(named, False).deck() == twins([GRAN, REX])


def test_a_card_that_was_chosen_for_a_photo_is_not_replaced_by_its_name():
    draft = editing.match_names(Draft(((DOG, Word("perro")), (GRAN, DOG))), True)
    assert write(write(draft, 0, 0, "Rex"), 1, 1, "Rex").pairs == (
        (REX, Word("perro")),
        (GRAN, REX),
    )


def test_a_photo_goes_on_the_card_that_it_was_meant_for_if_that_is_still_there():
    pair = GRAN, Word("Gran")
    place, other = editing.Place(0, 0, pair), (Word("a"), Word("b"))
    assert editing.add_photo(Draft((pair,)), DOG, place).pairs == ((Photo(b"2", "Gran"), pair[1]),)
    assert editing.add_photo(Draft((other,)), DOG, place).pairs == (other, (DOG, DOG))


def test_a_photo_that_is_added_twice_is_named_and_cropped_apart():
    cut = Photo(b"3", fills=True)
    draft = editing.add_photo(editing.add_photo(Draft(((BLANK, BLANK),)), DOG), DOG)
    draft = write(write(choose(draft, 0, 0, cut), 0, 0, "Gran"), 1, 1, "Rex")
    assert draft.deck() == twins([replace(cut, name="Gran"), REX])


def test_a_deck_can_be_filled_to_each_limit_and_no_further():
    full = editing.add_photo(draft_of(twins(Photo(bytes([n])) for n in range(99))), Photo(b"last"))
    assert len(full.pairs) == 100
    with pytest.raises(Refusal, match="too-many-photos"):
        editing.add_photo(full, Photo(b"another"))
    with pytest.raises(Refusal, match="too-many-photos"):
        choose(full, 0, 1, Photo(b"another"), alone=True)
    full = editing.add_pair(Draft(((BLANK, BLANK),) * 4999))
    with pytest.raises(Refusal, match="too-many-pairs"):
        editing.add_pair(full)
