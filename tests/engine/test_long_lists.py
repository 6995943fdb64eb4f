"""Round after round goes through a deck that is larger than its board."""

from dataclasses import replace

import pytest

from game.cards.deck import of_texts
from game.cards.sets import SETS
from game.engine.board import EASY, TINY
from game.text.results import progress
from tests.engine.helpers import Rig, lone_words


def begin(deck, seed=0, board=EASY, **options):
    rig = Rig(seed=seed, **options)
    rig.session.new_game(board, deck=replace(deck, key="ours"))
    return rig


def finish(rig):
    """Clear the board, and return the pairs that were on it."""
    _, deck, faces, _ = rig.session.deal
    rig.press(*sorted(range(len(faces)), key=faces.__getitem__))
    return {deck.pairs[face] for face in faces}


def rounds(rig, count):
    met = set()
    for _ in range(count):
        met |= finish(rig)
        rig.session.new_game()
    return met


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("size", [19, 20, 24])
def test_four_rounds_of_six_cover_the_list_and_so_do_the_next_four(size, seed):
    rig = begin(lone_words(range(size)), seed)
    assert [len(rounds(rig, 4)) for _ in range(2)] == [size, size]


def test_it_says_how_far_the_player_is_until_the_list_begins_again():
    rig, said = begin(lone_words(range(10))), []
    for _ in range(2):
        finish(rig)
        said.append(progress(rig.table))
        rig.session.new_game()
        said.append(progress(rig.table))
    assert said == [*["You have met 6 of the 10 pairs."] * 2, "You have now met all 10 pairs.", ""]


def test_restart_undo_another_deck_and_an_edit_keep_the_place():
    rig = begin(lone_words(range(12)))
    deck, first = rig.table.deck, finish(rig)
    rig.session.new_game()
    rig.session.undo()
    rig.session.new_game()
    rig.press(0).session.new_game(deck=SETS["animals"])
    rig.session.new_game(deck=replace(deck, pairs=deck.pairs[::-1]))
    assert rig.table.progress == 6
    assert len(first | finish(rig)) == rig.table.progress == 12


@pytest.mark.parametrize("seed", range(5))
def test_pairs_that_share_a_card_or_repeat_are_all_met(seed):
    nouns = [(f"noun {number}", ("der", "die", "das")[number % 3]) for number in range(12)]
    rig = begin(of_texts([*nouns, nouns[0][::-1]]), seed, TINY)
    rounds(rig, 3)
    finish(rig)
    assert rig.table.progress == 13


@pytest.mark.parametrize(
    ("deck", "counts"),
    [(SETS["animals"], "on"), (lone_words(range(6)), "on"), (lone_words(range(9)), "off")],
)
def test_nothing_is_said_of_a_set_or_a_whole_deck_or_with_counts_hidden(deck, counts):
    finish(rig := begin(deck, counts=counts))
    assert progress(rig.table) == ""


def test_a_built_in_set_stays_random():
    assert min(len(rounds(begin(SETS["classic"], seed), 2)) for seed in range(5)) < 12
