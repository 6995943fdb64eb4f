import re
from typing import get_args

import pytest

from game.cards.card import Photo, Picture
from game.cards.deck import Deck, of_texts, twins
from game.cards.refusal import Cause, Refusal
from game.cards.sets import SETS
from game.engine.board import EASY
from game.engine.dealing import Deal
from game.engine.options import Options
from game.engine.review import Review
from game.engine.table import DealSource
from game.lists.listing import Listing
from game.site import translations
from game.text import catalogue, lists, making, play, refusals, results
from tests.engine.helpers import DEAL, Rig

CLEARED = (0, 3, 1, 4, 2, 5)


@pytest.fixture
def speak():
    yield lambda tag: catalogue.use(translations.compiled(translations.catalogues()[tag]))
    catalogue.use(None)


def heard(rig):
    return " ".join(filter(None, play.announcement(rig.table, rig.events[-1])))


def test_time_is_rounded_down():
    assert [play.clock(s) for s in (0, 7.99, 60, 3665)] == ["0:00", "0:07", "1:00", "61:05"]


@pytest.mark.parametrize(("players", "owner"), [("1", ""), ("2", " by Player 1")])
def test_labels(players, owner):
    table = Rig(players).press(0, 3, 4).table
    assert [play.label(table, position) for position in (1, 3, 4)] == [
        "face down, row 1, column 2",
        f"apple, matched{owner}, row 2, column 1",
        "banana, row 2, column 2",
    ]


def test_names_of_photos_and_of_emoji_that_we_have_no_art_for():
    cards = [Photo(b"1", "Gran"), Photo(b"2"), Picture("☀"), Picture("🥑")]
    assert [play.name(card, twins(cards)) for card in cards] == ["Gran", "Photo 2", "sun", "🥑"]


def test_announcements():
    rig = Rig("computer")
    assert heard(rig) == "New game: 3 by 2 cards. Player 1's turn."
    assert heard(rig.press(0)) == "apple."
    assert heard(rig.press(3)) == "apple. Match! 2 pairs to go. Player 1's turn."
    assert heard(rig.press(1, 2)) == "grapes. No match. Computer's turn."
    rig.after(1)
    assert heard(rig) == "Turned back."
    (flipped,) = rig.after(1.1).showing
    assert heard(rig) == f"Computer flips {play.label(rig.table, flipped)}."
    assert heard(Rig().press(*CLEARED)) == "grapes. Match!"
    assert heard(Rig(start="up").press(0, 1)) == "banana. Choose two cards that go together."
    assert heard(Rig(start="up").press(0, 0)) == "No card is chosen."
    assert heard(Rig(start="up").press(0, 1, 0, 2, 0)) == "apple. Try row 2, column 1."
    assert heard(Rig(counts="off").press(0, 3)) == "apple. Match!"


@pytest.mark.parametrize(
    ("how", "expected"),
    [
        ({}, "Well done! 3 moves in 0:00."),
        ({"clock": "off"}, "Well done! It took 3 moves."),
        ({"counts": "off"}, "Well done! You found every pair."),
        ({"players": "2"}, "Player 1 wins, 3 pairs to 0."),
    ],
)
def test_results(how, expected):
    assert results.result(Rig(**how).press(*CLEARED).table) == expected


def test_the_computer_is_named_when_it_wins():
    rig = Rig("computer", memory="perfect", start="look")
    rig.session.start()
    rig.press(0, 1).after(60)
    assert results.result(rig.table) == "Computer wins, 3 pairs to 0."


@pytest.mark.parametrize(("theirs", "word"), [(3, "still stands"), (4, "equalled"), (5, "beat")])
def test_a_friends_score(theirs, word):
    table = Rig(source=DealSource(True, theirs), pace="flip").press(0, 1, *CLEARED).table
    assert word in results.comparison(table)
    assert str(theirs) in results.comparison(table)
    assert f"in {theirs} moves" in play.challenge(table)


def test_a_result_whose_cards_were_on_show_is_not_compared():
    table = Rig(source=DealSource(True, 9), start="up").press(*CLEARED).table
    assert results.comparison(table) == ""
    assert "won't be compared" in play.challenge(table)


def test_a_deal_that_is_played_again_says_so_before_and_after():
    rig = Rig(source=DealSource(day="2026-12-25"), pace="flip").press(0, 1, *CLEARED)
    first = results.daily_lines(rig.table, "Pairs")
    rig.session.play(DEAL, "1", Options(), DealSource(day="2026-12-25", to_beat=3))
    assert play.challenge(rig.table).endswith("Only your first try counts: 4 moves.")
    assert results.comparison(rig.press(*CLEARED).table) == (
        "Your first try took 4 moves. Your friend's score of 3 still stands."
    )
    assert results.daily_lines(rig.table.counted(), "Pairs") == first


@pytest.mark.parametrize(
    ("starts", "line"),
    [(["up"], "Face up"), (["look"], "Look first"), (["up", "down"], "Cards seen before the game")],
)
def test_a_daily_result_names_only_what_happened(starts, line):
    rig = Rig(source=DealSource(day="2026-12-25"))
    assert play.challenge(rig.table) == ""
    for start in starts:
        rig.session.configure(Options(start=start))
    assert "won't be compared" in play.challenge(rig.table)
    rig.session.start()
    assert results.daily_lines(rig.press(*CLEARED).table, "Pairs")[1] == line


def test_the_review():
    on_easy, cleared = (
        Deal(EASY, SETS["classic"], (*sorted([*range(6)] * 2),), (0, 1) * 6),
        range(12),
    )
    rig = Rig(deal=on_easy).press(*cleared)
    assert results.review_text(rig.table) == (
        "Even a perfect memory could not have done better. 5 pairs were lucky guesses."
    )
    rig.session.play(on_easy, "1", Options(pace="flip"), DealSource(linked=True))
    again = rig.press(0, 2, 0, 2, *cleared).table
    assert results.review_text(again) == "A perfect memory would have saved 1 move."
    for how in {"counts": "off"}, {"start": "up"}, {"players": "2"}:
        assert results.review_of(Rig(deal=on_easy, **how).press(*cleared).table) is None
    assert results.review_of(Rig(deal=on_easy).press(*cleared).table) == Review(6, 0, 5)
    assert results.review_of(Rig().press(*CLEARED).table) is None  # on Tiny


def test_the_daily_result_gives_no_card_away():
    table = Rig(source=DealSource(day="2026-12-25"), pace="flip").press(0, 1, *CLEARED).table
    lines = ["Pairs 2026-12-25", "Well done! 4 moves in 0:00.", "⬜🟩🟩🟩"]
    assert results.daily_lines(table, "Pairs") == lines


def test_any_number_of_bad_lines_is_named_briefly():
    listing = Listing("".join(f"a{n},b\n" for n in range(2000)) + "c,d,e\n" * 1000)
    assert lists.remarks(listing) == [
        "Left out, because the game could not tell which two cards you meant: "
        "lines 2001, 2002, 2003, 2004, 2005 and 995 more (“c,d,e”…)."
    ]


def test_arabic_has_its_own_plural_forms(speak):
    speak("ar")
    forms = [re.sub(r"\d", "", making.pictures_found(n, most=24)) for n in (1, 2, 3, 11)]
    assert len(set(forms)) == 4


@pytest.mark.parametrize("tag", translations.catalogues())
def test_no_two_pictures_share_a_name(tag, speak):
    speak(tag)
    names = [play.name(card, deck) for deck in SETS.values() for card, _ in deck.pairs]
    assert len(set(names)) == len(names)
    assert all(name[0].isalpha() for name in names)


def test_every_cause_of_a_refusal_has_its_own_words():
    details = {"limit": 60, "count": 1, "name": "{a}.png", "names": "b", "pixels": 1}
    details |= {"field": "title", "example": "[]", "line": 1, "column": 2, "number": 1}
    causes = get_args(Cause)
    assert len({refusals.refused(Refusal(cause, **details)) for cause in causes}) == len(causes)


@pytest.mark.parametrize(
    ("texts", "languages", "said"),
    [
        (("🐎", "ceffyl"), ("", "cy"), [("ceffyl", "cy"), ("ceffyl", "cy")]),
        (("ceffyl", "🐎"), ("cy", "en"), [("ceffyl", "cy"), ("ceffyl", "cy")]),
        (("🐎", "🐎"), ("", "cy"), [("", "en"), ("", "en")]),
        (("🐟🐟", "dau"), ("", "cy"), [("", "cy"), ("dau", "cy")]),
        (("🐎", "hay"), ("", "en-GB"), [("horse", "en"), ("hay", "en-GB")]),
        (("🐎", "hay"), ("", ""), [("horse", "en"), ("hay", "")]),
    ],
)
def test_in_a_lesson_a_picture_is_said_in_its_language_or_not_at_all(texts, languages, said):
    deck = Deck(of_texts([texts]).pairs, languages=languages)
    assert [play.spoken(deck.pairs[0], side, deck, "en") for side in (0, 1)] == said
