import pytest

from game.engine.rules import flip, turn_back
from game.engine.view import Place, view_of
from tests.engine.helpers import played

FACES = (0, 1, 2, 0, 1, 2)


def test_only_the_second_card_counts_as_a_move():
    moves = [view_of(played(FACES, [0, 1, 0, 3][:n])).moves for n in range(5)]
    assert moves == [0, 0, 1, 1, 2]


def test_a_match_scores_for_the_mover_who_goes_again():
    view = view_of(played(FACES, [0, 1, 1, 4], seats=2))
    assert (view.scores, view.turn, view.showing) == ((0, 1), 1, ())
    assert view.places[1] == view.places[4] == Place(face=1, owner=1)


def test_a_mismatch_passes_the_turn_while_it_still_shows():
    game = played(FACES, [0, 1], seats=2)
    assert (game.turn, game.showing) == (1, (0, 1))
    assert (turn_back(game).turn, turn_back(game).showing) == (1, ())


@pytest.mark.parametrize(
    ("flips", "position"), [([0], 0), ([0, 3], 3), ([0, 1], 2), ([], 6), ([], -1)]
)
def test_a_refused_flip_returns_the_same_game(flips, position):
    game = played(FACES, flips)
    assert flip(game, position) is game


def test_the_game_ends_with_the_last_pair():
    assert not played(FACES, [0, 3, 1, 4, 2]).over
    assert played(FACES, [0, 3, 1, 4, 2, 5]).over


def test_the_view_forgets_a_card_that_has_turned_back():
    assert view_of(played(FACES, [0, 1, 2])).places == (Place(),) * 2 + (Place(2),) + (Place(),) * 3
