"""A pupil's copy of a school's site, which has published a deck since the last visit."""

import pytest
from playwright.sync_api import expect

from game.site.build import build
from game.site.files import write_files
from tests.pictures import photos

COME_BACK = "() => document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture(scope="module")
def releases(tmp_path_factory):
    folder = tmp_path_factory.mktemp("decks")
    write_files(folder, {"Year 1/Week 2.txt": b"a\nb\nc", "Year 1/Week 10.txt": b"d\ne\nf"})
    old = build(decks=folder, choose_first=True)
    write_files(folder, {"New.txt": b"x\ny\nz", "Year 1/Week 2.txt": b"p\nq\nr"})
    return old, build(decks=folder, choose_first=True)


@pytest.fixture
def host(host, releases):
    host.files, host.compress = releases[0], True
    return host


@pytest.fixture
def pupil(visitor):
    pupil = visitor(offline_copy=True).open("#pace=2")
    pupil.await_match("html[data-offline=ready]")
    pupil.page.goto("about:blank")
    return pupil


def test_a_new_deck_opens_by_itself_once_the_update_has_come(pupil, host, releases, errors):
    host.gone = True
    expect(pupil.open("#pictures=new")["notice"]).to_contain_text("has not reached this device")
    errors.clear()
    host.gone = False
    pupil.button("Try again").click()
    expect(pupil["notice"]).to_contain_text("no deck called “new”")
    pupil.page.goto("about:blank")
    host.files = releases[1]
    expect(pupil.begin("#pictures=new")["title"]).to_have_text("New")


def test_a_game_that_was_begun_meanwhile_is_played_to_its_end(pupil, host, releases):
    host.files, host.faults = releases[1], {"decks/new": "stalled"}
    pupil.start("#pictures=new&board=tiny")
    expect(pupil["notice"]).to_contain_text("Looking for the deck")
    name = pupil.flip(0)
    host.release.set()
    expect(pupil.button("Reload")).to_be_visible()
    assert pupil.names()[0] == name
    pupil.button("Restart").click()
    expect(pupil.button("Reload")).to_be_visible()
    pupil.finish()
    pupil.button("Play again").click()
    expect(pupil["title"]).to_have_text("New")


def check_that_a_corrected_deck_comes_at_once_if_nothing_would_be_lost(pupil, host, releases):
    host.files = releases[1]
    pupil.begin("#pictures=year-1-week-2&start=up")
    expect(pupil["board"]).to_contain_text("q")
    assert sorted(pupil.ready().names()) == [*"ppqqrr"]


def test_a_tab_left_open_offers_the_new_decks_and_keeps_its_game(pupil, host, releases):
    pupil.open().use_photos(photos(1, 2, 3))
    pupil.pick("Week 2")
    name = pupil.flip(0)
    pupil.await_match("html[data-offline=ready]")
    host.files = releases[1]
    pupil.page.evaluate(COME_BACK)
    expect(pupil["notice"]).to_contain_text("new or corrected cards")
    assert pupil.names()[0] == name in "abc"
    host.gone = True
    assert pupil.decks()[-1] == "Your photos"
    expect(pupil.button("Reload")).to_be_visible()  # It has outlasted the dialog.
    with pupil.page.expect_navigation():
        pupil.open_chooser().get_by_role("button", name="Week 2").click()
    assert pupil.ready().flip(0) in "pqr"
    assert pupil.decks()[-1] == "Your photos"


def test_an_update_leaves_alone_what_is_open_and_does_not_bring_the_gallery_back(
    pupil, host, releases
):
    def is_offered_after(action):
        action()
        expect(pupil.button("Reload")).to_be_visible()
        return pupil.page.evaluate("() => window.isSamePage")

    def publish(release):
        pupil.await_match("html[data-offline=ready]")
        pupil.page.evaluate("() => (window.isSamePage = true)")
        host.files = release
        pupil.page.evaluate(COME_BACK)

    pupil.open().option("Pace")
    assert is_offered_after(lambda: publish(releases[1]))
    with pupil.page.expect_navigation():
        pupil.open_chooser().get_by_role("button", name="Classic").click()
    assert pupil.ready().flip(0) != "face down"
    expect(pupil["chooser"]).to_be_hidden()

    pupil.reload().field("Pair each picture with").select_option("es")
    assert is_offered_after(lambda: publish(releases[0]))
    assert is_offered_after(lambda: pupil.pick("Sport"))

    pupil.page.goto("about:blank")
    check_that_a_corrected_deck_comes_at_once_if_nothing_would_be_lost(pupil, host, releases)


def test_a_printed_link_outlasts_a_correction_whichever_version_the_pupil_has(
    pupil, visitor, host, releases
):
    old_link = pupil.open("#pictures=year-1-week-2&start=up&players=2").link()
    pupil.page.goto("about:blank")
    host.files = releases[1]
    newcomer = visitor().open(old_link)
    assert sorted(names := newcomer.names()) == [*"ppqqrr"]
    expect(newcomer["player-2"]).to_be_visible()
    expect(newcomer["notice"]).to_be_hidden()

    expect(pupil.begin(newcomer.link())["board"]).to_contain_text("q")
    assert pupil.ready().names() == names


def test_no_board_shows_before_the_gallery_in_any_language(visitor, host):
    host.faults["workshop"] = "stalled"
    player = visitor()
    player.page.add_init_script("addEventListener('py:ready', () => (window.pythonIsUp = true))")
    player.begin("#lang=ar").page.wait_for_function("() => window.pythonIsUp")
    expect(player["progress"]).to_be_in_viewport()
    for name in "board", "setup", "restart":
        expect(player[name]).to_be_hidden()
    host.release.set()
    assert player.ready()["chooser"].is_visible()
    player.to_board()
    assert player.flip(0) != player.names()[1]


def test_the_site_opens_on_its_decks_and_a_part_that_has_gone_is_no_fault_of_the_network(
    visitor, host, releases, errors
):
    player = visitor().open()
    chooser = player.page.get_by_role("dialog", name="Choose cards")
    expect(chooser.get_by_role("heading", level=3).first).to_have_text("Year 1")
    for index, title in enumerate(["Week 2", "Week 10"], 2):  # Two buttons come before them.
        expect(chooser.get_by_role("button").nth(index)).to_have_accessible_name(title)
    expect(player.button("Week 10").locator(".cover bdi")).to_have_text(["e", "f"])
    player.pick("Week 10")
    name = player.flip(0)

    host.files = releases[1]
    player.open_chooser().get_by_role("button", name="Week 2").click()
    expect(player["notice"]).to_contain_text("new version, which is ready")
    assert player.names()[0] == name
    errors.clear()
    player.button("Reload").click()
    expect(player["title"]).to_have_text("Week 2")
    expect(chooser).to_be_hidden()
    assert player.ready().flip(0) in "pqr"
