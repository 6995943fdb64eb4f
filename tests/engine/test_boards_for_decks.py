"""Which board a deck is dealt on, as small and large decks follow one another."""

from game.cards import arithmetic
from game.cards.deck import of_texts
from game.cards.sets import CLASSIC, SETS
from game.engine import link
from game.engine.board import ALL_BOARDS, EASY, HARD, NORMAL, TINY
from game.engine.dealing import fitting_board, whole_board
from tests.engine.helpers import Rig

TEN = ALL_BOARDS["pairs-10"]
PINNED = "link=3&words=jm2oatbs4bfdjzcmglseunhcjqzoesru4zgdebqa&deal=auail3rk44jx6ky"
FACES = (2, 0, 1, 3, 3, 0, 2, 1)


def words(count):
    return of_texts((f"a{number}", f"b{number}") for number in range(count))


def boards(session, *steps):
    """Deal each step, which has a board, a deck or players, and return the boards that came."""
    return [session.new_game(**step) or session.table.board for step in steps]


def test_a_board_that_a_small_deck_forced_down_goes_back_up():
    session, small = Rig().session, {"deck": words(3)}
    steps = (
        {"board": HARD},
        small,
        {"board": TINY, "players": "2"},
        {"deck": words(9)},
        {"deck": CLASSIC},
    )
    assert boards(session, *steps) == [HARD, TINY, TINY, NORMAL, HARD]
    assert boards(session, {"board": TINY}, small, {"deck": CLASSIC}) == [TINY] * 3


def test_play_all_lasts_through_restart_but_not_into_another_deck():
    steps = (
        {"board": EASY, "deck": words(10)},
        {"board": TEN},
        {},
        {"players": "2"},
        {"deck": CLASSIC},
    )
    assert boards(Rig().session, *steps) == [EASY, TEN, TEN, TEN, EASY]


def test_play_all_follows_its_deck_as_pairs_are_added_and_removed():
    session, five = Rig().session, ALL_BOARDS["pairs-5"]
    for count, pairs in (6, 6), (4, 4), (7, 7), (40, 6):
        boards(session, {"board": TINY, "deck": CLASSIC}, {"board": five, "deck": words(5)})
        assert boards(session, {"deck": words(count)})[0].pairs == pairs
        assert fitting_board(five, words(count)).pairs == pairs  # A file or a bookmark names it.


def test_a_pair_that_shares_a_card_does_not_take_play_all_away():
    deck = of_texts([*((f"a{n}", f"b{n}") for n in range(5)), ("a5", "b0")])
    assert whole_board(deck) == ALL_BOARDS["pairs-5"]


def test_only_a_small_deck_has_a_whole_board():
    decks = words(10), words(12), words(19), arithmetic.sums(10), SETS["animals"]
    assert [*map(whole_board, decks)] == [TEN, HARD, None, None, None]


def test_a_link_of_version_3():
    address = link.read_address(PINNED, (), SETS, "")
    assert (address.board, address.deck, address.deal.faces) == (
        ALL_BOARDS["pairs-4"],
        words(4),
        FACES,
    )
    assert link.write_link(address.deal, "1", address.options, SETS)[6:-7] == PINNED[6:-7]
