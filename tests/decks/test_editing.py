from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cards import deckfile
from game.cards.card import BLANK, Photo, Picture, Word, is_identical, with_sound
from game.cards.deck import Deck, of_texts, sounds_in, twins
from game.cards.refusal import Refusal
from game.decks import editing
from game.decks.draft import Draft, Row, draft_of

GRAN, DOG, REX = Photo(b"1", "Gran"), Photo(b"2"), Photo(b"2", "Rex")
LION, PIG, SUN = Picture("🦁"), Picture("🐷"), Word("sun")


def drafted(pairs, *details):
    return Draft(tuple(map(Row, pairs)), *details)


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
    assert change(drafted((pair,)), 0, side, new).pairs == (expected,)


def test_one_twin_can_be_changed_alone():
    assert choose(drafted(((LION, LION),)), 0, 1, PIG, alone=True).pairs == ((LION, PIG),)


def test_a_list_adds_its_new_pairs_and_only_languages_that_are_missing():
    draft = drafted(((SUN, BLANK), (BLANK, BLANK)), "Ours", ("en", ""))
    added = replace(of_texts([("sun", "sun"), ("a", "b")]), languages=("de", "es"))
    assert editing.add_list(draft, added).deck() == Deck(added.pairs, "Ours", ("en", "es"))


def test_a_list_whose_columns_are_the_other_way_round_is_turned():
    draft = drafted(((LION, Word("le lion")),), "", ("", "fr"))
    added = editing.add_list(draft, replace(of_texts([("oui", "yes")]), languages=("fr", "en")))
    assert (added.pairs[1], added.languages) == ((Word("yes"), Word("oui")), ("en", "fr"))


def test_a_photo_takes_the_name_or_the_word_that_was_on_its_card():
    for old in GRAN, Word("Gran"):
        draft = drafted(((old, BLANK),), "", ("", ""), True)
        draft = editing.add_photo(draft, DOG, editing.Place(0, 0, draft.pairs[0]))
        assert draft.pairs == ((Photo(b"2", "Gran"), Word("Gran")),)


def test_blank_cards_are_not_dealt():
    draft = write(drafted(((BLANK, BLANK), (Word("b"), Word("a")))), 1, 0, "  ")
    assert draft.deck() == of_texts([("a", "a")])


def test_typing_names_a_photo_and_replaces_anything_else():
    draft = drafted(((GRAN, GRAN), (Picture("🐶"), Word("a"))))
    for index, side, text in (0, 1, "Nana"), (1, 0, "dog"), (1, 1, "🐱"):
        draft = write(draft, index, side, text)
    assert draft.pairs == ((Photo(b"1", "Nana"),) * 2, (Word("dog"), Picture("🐱")))


def test_asking_for_a_word_clears_a_picture_but_not_a_word():
    draft = drafted(((Picture("🐶"), Word("perro")),))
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
    draft = editing.match_names(drafted(((DOG, Word("perro")), (GRAN, DOG))), True)
    assert write(write(draft, 0, 0, "Rex"), 1, 1, "Rex").pairs == (
        (REX, Word("perro")),
        (GRAN, REX),
    )


def test_a_photo_goes_on_the_card_that_it_was_meant_for_if_that_is_still_there():
    pair = GRAN, Word("Gran")
    place, other = editing.Place(0, 0, pair), (Word("a"), Word("b"))
    assert editing.add_photo(drafted((pair,)), DOG, place).pairs == (
        (Photo(b"2", "Gran"), pair[1]),
    )
    assert editing.add_photo(drafted((other,)), DOG, place).pairs == (other, (DOG, DOG))


def test_a_photo_that_is_added_twice_is_named_and_cropped_apart():
    cut = Photo(b"3", fills=True)
    draft = editing.add_photo(editing.add_photo(drafted(((BLANK, BLANK),)), DOG), DOG)
    draft = write(write(choose(draft, 0, 0, cut), 0, 0, "Gran"), 1, 1, "Rex")
    assert draft.deck() == twins([replace(cut, name="Gran"), REX])


def test_a_deck_can_be_filled_to_each_limit_and_no_further():
    full = editing.add_photo(draft_of(twins(Photo(bytes([n])) for n in range(99))), Photo(b"last"))
    assert len(full.pairs) == 100
    with pytest.raises(Refusal, match="too-many-photos"):
        editing.add_photo(full, Photo(b"another"))
    with pytest.raises(Refusal, match="too-many-photos"):
        choose(full, 0, 1, Photo(b"another"), alone=True)
    full = editing.add_pair(drafted(((BLANK, BLANK),) * 4999))
    with pytest.raises(Refusal, match="too-many-pairs"):
        editing.add_pair(full)


MOO, OINK = Word("", b"moo"), Word("", b"oink")


def saying(card, speaker=MOO):
    return with_sound(card, speaker.sound)


def set_sound(draft, row, side, sound):
    return editing.set_sound(draft, editing.Place(row, side, draft.pairs[row]), sound)


@pytest.mark.parametrize(
    ("change", "pair", "side", "new", "expected"),
    [
        (set_sound, (GRAN, GRAN), 1, b"moo", (saying(GRAN), saying(GRAN))),
        (set_sound, (saying(SUN), saying(SUN)), 0, b"", (SUN, SUN)),
        (set_sound, (LION, SUN), 1, b"moo", (LION, saying(SUN))),
        (set_sound, (BLANK, BLANK), 0, b"moo", (MOO, BLANK)),
        (set_sound, (MOO, BLANK), 1, b"oink", (MOO, OINK)),
        (set_sound, (MOO, MOO), 1, b"oink", (OINK, OINK)),
        (set_sound, (MOO, OINK), 1, b"", (MOO, BLANK)),
        (set_sound, (saying(PIG), MOO), 0, b"", (PIG, MOO)),
        (choose, (saying(LION), saying(LION)), 0, PIG, (saying(PIG), saying(PIG))),
        (choose, (saying(LION), PIG), 1, LION, (saying(LION), saying(LION))),
        (choose, (PIG, saying(LION)), 1, None, (PIG, MOO)),
        (write, (PIG, saying(SUN)), 1, "", (PIG, MOO)),
        (write, (MOO, BLANK), 1, "sun", (MOO, SUN)),
        (write, (saying(DOG), saying(DOG)), 0, "Rex", (saying(REX), saying(REX))),
    ],
)
def test_a_sound_stays_on_its_card_and_an_identical_pair_shares_it(
    change, pair, side, new, expected
):
    assert change(drafted((pair,)), 0, side, new).pairs == (expected,)


def test_a_name_has_its_photos_sound_and_is_never_written_on_a_speaker():
    draft = editing.match_names(drafted(((saying(DOG), saying(DOG)), (GRAN, OINK))), True)
    assert draft.pairs == ((saying(DOG), BLANK), (GRAN, OINK))
    draft = write(write(draft, 0, 0, "Rex"), 1, 0, "Nana")
    assert draft.pairs == ((saying(REX), saying(Word("Rex"))), (Photo(b"1", "Nana"), OINK))
    assert editing.match_names(draft, False).pairs[0] == (saying(REX), saying(REX))


def test_a_sound_whose_card_has_gone_becomes_a_pair_of_its_own():
    place, other = editing.Place(0, 0, (LION, SUN)), (PIG, PIG)
    assert editing.set_sound(drafted((other,)), place, b"moo").pairs == (other, (MOO, BLANK))
    recorded = drafted(((saying(LION, OINK), SUN),))
    assert editing.set_sound(recorded, place, b"moo").pairs == ((saying(LION), SUN),)


LOOKS, SIDES = st.sampled_from([BLANK, SUN, Word("Gran"), LION, GRAN, DOG]), st.integers(0, 1)
CARDS = st.builds(with_sound, LOOKS, st.sampled_from([b"", b"moo", b"oink"]))
EDITS = (
    st.tuples(st.just(write), st.just(0), SIDES, st.sampled_from(["", "sun", "Gran", "🦁"]))
    | st.tuples(st.just(choose), st.just(0), SIDES, st.none() | LOOKS, st.booleans())
    | st.tuples(st.just(editing.match_names), st.booleans())
)


@given(st.tuples(CARDS, CARDS), st.lists(EDITS))
def test_no_change_of_a_picture_or_a_word_loses_a_sound(pair, edits):
    draft = drafted((pair,))
    for change, *details in edits:
        before, draft = draft, change(draft, *details)
        assert {*sounds_in(draft.pairs)} == {*sounds_in([pair])}
        first, second = draft.pairs[0]
        if is_identical((first, second)) and draft.pairs != before.pairs:
            assert bool(first.sound) == bool(second.sound)


def test_sounds_are_refused_past_a_hundred_or_past_what_a_file_can_hold():
    full = editing.add_pair(draft_of(twins(Word("", bytes([n])) for n in range(100))))
    assert len(set_sound(full, 0, 0, b"another").deck().sounds) == 100
    with pytest.raises(Refusal, match="too-many-sounds"):
        set_sound(full, 100, 0, b"another")
    with pytest.raises(Refusal, match="deck-too-big"):
        set_sound(draft_of(twins([Photo(bytes(deckfile.MAX_BYTES))])), 0, 0, b"moo")
