"""A site's own deck, while it is still on its way."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from game.cards import deckfile
from game.cards.card import Photo, Word
from game.cards.deck import twins
from game.site.build import build
from game.site.files import write_files
from tests.pictures import noise
from tests.sounds import BY_HAND, HEARING, from_recorder


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    folder = tmp_path_factory.mktemp("decks")
    deck = twins(Photo(noise(), f"Teacher {number}") for number in range(12))
    deck = replace(deck, play={"board": "normal", "clock": "off", "pace": "2"})
    write_files(folder, {"Staff.memorymatch": deckfile.write(deck), "Few.txt": b"a=b\nc=d\ne=f"})
    long = twins([Word("a"), Word("b", from_recorder(11)), Word("c")])
    write_files(folder, {"Synau.zip": BY_HAND.read_bytes(), "Long.zip": deckfile.write(long)})
    return build(decks=folder)


@pytest.fixture
def host(host, school):
    host.files = dict(school)
    return host


@pytest.fixture
def early(visitor, host):
    """A player who has opened a link to the deck. Python has started, but the deck has not come."""
    host.faults["staff"] = "stalled"
    player = visitor()
    player.page.add_init_script("addEventListener('py:ready', () => (window.pythonIsUp = true))")
    player.begin("#pictures=staff").page.wait_for_function("() => window.pythonIsUp")
    player.wait(1)
    return player


def test_its_board_is_painted_first_and_the_first_press_is_kept(early, host):
    expect(early.cards).to_have_count(16)
    expect(early["time"]).to_be_hidden()
    assert 0.5 < early["progress"].evaluate("bar => bar.position") < 1
    early.choose("2 players")
    early.button("Restart").click()
    early.option("Pace")
    assert early.page.url == early.url + "#pictures=staff"
    early.press(5)
    host.release.set()
    assert early.ready().names()[5].startswith("Teacher")
    expect(early.option("Pace")).to_have_value("2")
    assert len([name for name, _ in host.requests if "staff" in name]) == 1
    expect(early["player-2"]).to_be_visible()
    expect(early.edit().get_by_role("group")).to_have_count(12)


def test_its_mp3_and_m4a_are_prepared_before_the_first_flip(visitor):
    player = visitor()
    player.page.add_init_script(HEARING)
    player.open("#pictures=synau&start=up")
    for place in range(6):
        player.cards.nth(place).press("Shift+Enter")
    assert sorted(player.sounds()) == pytest.approx([0.55, 0.85, 0.85, 1.15], abs=0.05)


def test_a_sound_that_is_cut_is_mentioned_after_the_deal(visitor):
    notice = visitor().open("#pictures=long")["notice"]
    expect(notice).to_contain_text("at most ten seconds, so the rest is left out: “Pair 2”")


def test_a_failure_offers_to_try_again(visitor, host, errors):
    host.faults["few"] = "scrambled"
    player = visitor().begin("#pictures=few.")
    player.await_state("failed")
    expect(player.cards).to_have_count(6)
    host.faults.clear()
    with player.page.expect_navigation():
        player.button("Try again").click()
    assert player.ready().flip(0) in set("abcdef")
    errors.clear()


def test_chosen_later_it_shows_progress_and_replaces_nothing_chosen_since(visitor, host, errors):
    host.faults = {"staff": "stalled", "few": "missing"}
    player = visitor().open()
    player.open_chooser().get_by_role("button", name="Few").click()
    expect(player["notice"]).to_contain_text("“Few”: This part of the game did not arrive")
    expect(player["title"]).to_have_text("Memory Match")

    progress = player.page.get_by_role("progressbar", name="Loading “Staff”")
    player.button("Staff").click()
    expect(progress).to_be_in_viewport()
    player.to_board()
    expect(progress).to_be_hidden()
    player.go("#pictures=staff").button("Restart").click()
    expect(progress).to_be_in_viewport()
    player.pick("Today's deal")
    expect(progress).to_be_hidden()
    with player.page.expect_event("requestfinished", lambda r: "decks/staff" in r.url):
        host.release.set()
    player.wait(1)
    expect(player["day"]).to_contain_text("The deal of")

    player.choose("Easy (4×3)")
    player.pick("Staff")
    expect(player.cards).to_have_count(16)
    expect(player.option("Pace")).to_have_value("2")
    errors.clear()
