"""Only the first game with a deal gives a score."""

import pytest

from game.cards.card import Photo
from game.cards.deck import twins
from game.cards.sets import SETS
from game.engine import link
from game.engine.options import Options
from game.engine.table import DealSource
from tests.engine.helpers import DEAL, Rig, lone_words

CLEARED = (0, 3, 1, 4, 2, 5)
CHALLENGE = DealSource(linked=True, to_beat=4)


def score_of_a_perfect_game(rig, deal=DEAL, source=CHALLENGE):
    rig.session.play(deal, "1", Options(), source)
    return rig.press(*CLEARED).table.score


@pytest.mark.parametrize("source", [DealSource(), DealSource(day="2026-12-25"), CHALLENGE])
def test_the_first_result_stands_however_often_the_deal_is_played(source):
    rig = Rig(source=source, pace="flip").press(0, 1, 0, 1, *CLEARED)
    for _ in range(3):
        rig.session.new_game()
        assert score_of_a_perfect_game(rig) == 5


@pytest.mark.parametrize(
    ("how", "flips"),
    [({}, [0]), ({"players": "2"}, CLEARED), ({"start": "look"}, []), ({"start": "up"}, CLEARED)],
)
def test_a_deal_that_was_seen_without_a_result_never_gives_one(how, flips):
    rig = Rig(**how).press(*flips)
    assert [score_of_a_perfect_game(rig) for _ in range(2)] == [0, 0]


def test_a_deal_that_was_not_touched_or_has_other_cards_is_new():
    rig = Rig()
    assert score_of_a_perfect_game(rig) == 3
    rig.press(0).session.play(DEAL._replace(deck=SETS["animals"]), "1", Options(), CHALLENGE)
    assert not rig.table.past.is_known


def test_a_shuffle_that_repeats_a_deal_by_chance_is_new():
    assert score_of_a_perfect_game(Rig().press(0), source=DealSource()) == 3


def test_undo_goes_back_to_a_first_try_that_still_counts():
    rig = Rig(source=DealSource(day="2026-12-25")).press(0)
    rig.session.play(DEAL, "1", Options(), CHALLENGE)
    assert rig.table.past.is_known
    rig.session.undo()
    assert rig.press(*CLEARED[1:]).table.score == 3


@pytest.mark.parametrize(
    "deck", [SETS["things"], lone_words("abc"), twins(Photo(bytes([n])) for n in range(3))]
)
def test_a_friends_answer_to_a_challenge_is_the_same_deal(deck):
    sent = DEAL._replace(deck=deck, sides=(1, 0, 1, 0, 1, 0))
    rig = Rig(deal=sent, pace="flip").press(0, 1, *CLEARED)
    answer = link.read_address(link.write_link(sent, "1", Options(), SETS, 3), [], SETS, "")
    assert score_of_a_perfect_game(rig, answer.deal, answer.source) == 4


@pytest.mark.parametrize(("beat", "shown"), [(1, 0), (2, 0), (3, 3)])
def test_fewer_moves_than_pairs_are_no_score(beat, shown):
    assert Rig(source=DealSource(True, beat)).table.to_beat == shown
