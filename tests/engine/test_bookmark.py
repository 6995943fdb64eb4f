from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cards.card import Photo, Word
from game.cards.deck import Deck, twins
from game.cards.sets import CLASSIC, SETS
from game.engine import bookmark
from game.engine.board import ALL_BOARDS, EASY, HARD, NORMAL, TINY
from game.engine.bookmark import Address
from game.engine.dealing import daily, is_date
from game.engine.options import CHOICES, PLAYERS, Options
from game.engine.table import DealSource
from tests.engine.test_link import ALL_OPTIONS, read


def test_released_bookmarks():
    fragment = "pace=flip&clock=off&memory=forgetful&pictures=animals&lang=de"
    assert read(fragment) == Address(ALL_OPTIONS, SETS["animals"])
    assert bookmark.write(ALL_OPTIONS, SETS["animals"], SETS, EASY, "1") == fragment
    address = read("day=2026-12-25")
    assert (address.deal, address.board, address.players) == (daily("2026-12-25"), NORMAL, "1")
    assert read("pictures=words&day=soon").unknown == ("pictures=words", "day=soon")
    assert read("pictures=week-3&pace=2") == Address(Options("2"), missing_deck="week-3")
    fragment = "pace=2&screen=board&board=tiny&players=computer"
    assert read(fragment) == Address(Options("2", screen="board"), CLASSIC, TINY, "computer")


@given(
    st.builds(Options, *map(st.sampled_from, [*CHOICES.values(), ("", "de")])),
    st.sampled_from(list(SETS.values())),
    st.sampled_from(list(ALL_BOARDS.values())),
    st.sampled_from(PLAYERS),
)
def test_a_bookmark_with_any_option_keeps_the_board_and_the_players(options, deck, board, players):
    address = read(fragment := bookmark.write(options, deck, SETS, board, players))
    if options == Options() and deck == CLASSIC:
        assert fragment == ""
    else:
        kept = address.options, address.deck, address.board or EASY, address.players or "1"
        assert (kept, address.unknown) == ((options, deck, board, players), ())


def test_the_plain_game_has_a_plain_address():
    board_only = bookmark.write(Options(screen="board"), CLASSIC, SETS, HARD, "2")
    assert board_only == "screen=board&board=hard&players=2"


@pytest.mark.parametrize("card", [Photo(b"1"), Word("ci", b"1")])
def test_a_bookmark_of_a_game_with_photos_or_sounds_says_that_it_needs_its_file(card):
    fragment = bookmark.write(Options(pace="2"), twins([card]), SETS, EASY, "1")
    assert fragment == "pace=2&from=photos"
    assert read(fragment) == Address(Options(pace="2"), needs_file=True)


def test_a_sites_deck_opens_as_it_was_played_unless_the_bookmark_says_otherwise():
    play = {"board": "tiny", "pace": "2", "clock": "off", "sound": "loud"}
    deck = Deck(CLASSIC.pairs[:8], play=play)
    sets = SETS | {"ours": deck}
    assert read("pictures=ours", sets).options == Options(pace="2", clock="off")
    for options, board in (Options(), TINY), (Options(pace="flip", clock="off", sound="on"), EASY):
        address = read(bookmark.write(options, deck, sets, board, "1"), sets)
        assert (address.options, address.board or bookmark.first_board(deck)) == (options, board)


def test_today_follows_the_calendar_and_a_date_can_carry_a_score():
    today, dated = read("day=today"), read("start=look&day=2026-12-25&beat=14")
    assert today.deal == daily("2027-03-01")
    assert dated.source == DealSource(to_beat=14, day="2026-12-25")
    assert bookmark.write_daily(today.options, today.source) == "day=today"
    assert bookmark.write_daily(dated.options, dated.source) == "start=look&day=2026-12-25&beat=14"
    assert read("beat=14").unknown == ("beat=14",)


@pytest.mark.parametrize(
    "day", ["2026-02-29", "2026-04-31", "2026-13-01", "0000-01-01", "2026-1-5"]
)
def test_a_date_that_does_not_exist_is_named_and_the_options_are_kept(day):
    assert read(f"pace=2&day={day}") == Address(Options(pace="2"), wrong_day=day)


@pytest.mark.parametrize("year", [2000, 2026, 2028, 2100])
def test_the_calendar_agrees_with_pythons(year):
    days = (date(year, 1, 1) + timedelta(n) for n in range(366))
    texts = (f"{year}-{month:02}-{day:02}" for month in range(14) for day in range(33))
    assert [*filter(is_date, texts)] == [str(day) for day in days if day.year == year]
