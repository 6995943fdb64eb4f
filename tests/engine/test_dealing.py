from collections import Counter
from random import Random

import pytest

from game.cards.deck import MAX_PAIRS_ON_BOARD, Deck, of_texts
from game.cards.refusal import Refusal
from game.cards.sets import CLASSIC, SETS
from game.engine.board import BOARDS, EASY, EXPERT, HARD, NORMAL, TINY
from game.engine.dealing import daily, deal, fitting_board, is_valid
from game.lists.reader import read
from tests.engine.helpers import lone_words


def read_words(text):
    return of_texts(read(text).pairs)


class NaiveShuffle(Random):
    """The classic mistake: each card is swapped with any card, not with a later one."""

    def shuffle(self, cards):
        for i in range(len(cards)):
            j = self.randrange(len(cards))
            cards[i], cards[j] = cards[j], cards[i]


def chi_square(counts, cells):
    expected = sum(counts.values()) / cells
    observed = [*counts.values(), *[0] * (cells - len(counts))]
    return sum((count - expected) ** 2 / expected for count in observed)


@pytest.mark.parametrize(("rng", "fair"), [(Random(1), True), (NaiveShuffle(1), False)])
def test_every_order_is_equally_likely(rng, fair):
    deck = lone_words("abc")
    orders = Counter(deal(TINY, deck, rng)[2:] for _ in range(30_000))
    assert (chi_square(orders, 720) < 842) == fair  # 719 degrees of freedom, p = 0.001


def test_small_boards_draw_evenly_from_the_classic_twelve():
    rng = Random(2)
    counts = Counter(face for _ in range(3000) for face in set(deal(EASY, CLASSIC, rng).faces))
    assert sorted(counts) == list(range(12))
    assert chi_square(counts, 12) < 31.3


def test_only_expert_has_the_extra_six():
    assert set(deal(HARD, CLASSIC, Random(0)).faces) == set(range(12))
    assert set(deal(EXPERT, CLASSIC, Random(0)).faces) == set(range(18))


@pytest.mark.parametrize("deck", SETS.values(), ids=SETS)
def test_each_picture_lies_twice_on_every_board(deck):
    assert len(set(deck.pairs)) == MAX_PAIRS_ON_BOARD == EXPERT.pairs
    for board in BOARDS.values():
        assert list(Counter(deal(board, deck, Random(3)).faces).values()) == [2] * board.pairs


def test_pairs_that_share_a_text_are_never_dealt_together():
    deck = read_words("2 × 6, 12\n3 × 4, 12\n12\ncafé, a\ncafe\u0301, b\nx, y")
    seen = set()
    for seed in range(100):
        dealt = deal(TINY, deck, Random(seed))
        assert is_valid(dealt)
        assert len({0, 1, 2} & set(dealt.faces)) == len({3, 4} & set(dealt.faces)) == 1
        seen |= set(dealt.faces)
    assert seen == set(range(6))


@pytest.mark.parametrize(
    "other",
    ["⭐\ufe0f", "⭐\ufe0e", "\u200fcat", "ca\xadt", "c\u200bat", "cat \u2060", "ca\u200dt"],
)
def test_a_mark_that_draws_nothing_makes_no_other_card(other):
    assert read_words(f"⭐, a\ncat, b\n{other}, c").capacity == 2


def test_flags_that_differ_only_in_their_tags_are_other_cards():
    assert read_words("🏴󠁧󠁢󠁷󠁬󠁳󠁿\n🏴󠁧󠁢󠁳󠁣󠁴󠁿\n🏴").capacity == 3


def test_a_board_is_filled_even_where_a_greedy_choice_would_fail():
    deck = read_words("b,c\nd,e\na,b\nc,d\ne,f")
    assert deck.capacity == 3
    assert all(set(deal(TINY, deck, Random(seed)).faces) == {2, 3, 4} for seed in range(30))


@pytest.mark.parametrize(("pairs", "board"), [(3, TINY), (7, EASY), (8, NORMAL), (30, HARD)])
def test_a_short_deck_gets_the_largest_board_it_can_fill(pairs, board):
    assert fitting_board(HARD, lone_words(range(pairs))) == board


@pytest.mark.parametrize(
    ("deck", "cause", "count"),
    [
        (Deck(()), "too-few", 3),
        (read_words("a\nb"), "too-few", 1),
        (read_words("a,1\nb,1\nc,1"), "too-alike", 2),
    ],
)
def test_fewer_than_three_pairs_says_how_many_more(deck, cause, count):
    with pytest.raises(Refusal) as refused:
        fitting_board(EASY, deck)
    assert (refused.value.cause, refused.value.details) == (cause, {"count": count})


# Released: these dates must give these boards for ever.
@pytest.mark.parametrize(
    ("day", "cards"),
    [
        ("2026-12-25", "☀️🐟🍋🍋🌙🍉🐱🐟🐱⭐🌙🍓🍓☀️⭐🍉"),
        ("2027-01-01", "☀️🍓🐱🍋🍓🍋🐱🍉☀️🔑🔑🍉🐟🌙🐟🌙"),
        ("2040-02-29", "🍉🍌🍓🌙🍓🐱🐱🍇☀️🍉🍋🌙🍋☀️🍌🍇"),
    ],
)
def test_todays_deal(day, cards):
    dealt = daily(day)
    assert (dealt.board, is_valid(dealt)) == (NORMAL, True)
    assert "".join(dealt.deck.pairs[face][0].emoji for face in dealt.faces) == cards
