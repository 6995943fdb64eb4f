"""Cards that stay: in the tab through a reload, and by choice on the device."""

import io
import json
import re
from dataclasses import replace

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from game.cards import deckfile
from game.cards.card import Photo, Word
from game.cards.deck import Deck
from tests.browser.devices import IPAD, PHONE
from tests.browser.host import PATH
from tests.browser.player import Player, as_files
from tests.browser.test_keeping import WARNS
from tests.cards.test_deckfile import GOOD, zipped
from tests.pictures import plain
from tests.sounds import prepared

NAMES = ["Ann", "Bo", "Cy"]
FAMILY = Deck(
    tuple(
        (Photo(plain(number), name, sound=prepared(0.1 + number / 10)), Word(name))
        for number, name in enumerate(NAMES)
    ),
    "Our people",
)
DATABASES = "async () => (await indexedDB.databases()).map(each => each.name)"
PERSIST = "navigator.storage.persist = async () => (window.hasAsked = true) && false"
FULL = """() => { window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") } }"""


def open_file(player, deck, answer=None):
    data = deck if isinstance(deck, bytes) else deckfile.write(deck)
    player.upload("From a deck file", {"deck.memorymatch": data})
    if answer:
        player.dialog("Another version").get_by_role("button", name=answer).click()
    expect(player["board"].locator(":focus")).to_have_count(1)
    return player


def keep(player):
    player.share().get_by_label("Keep on this device").check()
    expect(player["keep-status"]).to_contain_text("The latest version is on this device")
    player.to_board()


def rename(player, title):
    player.edit().get_by_label("Deck title").fill(title)
    player.to_board()


def new_tab(player):
    return Player(player.page.context.new_page(), player.url)


def rows(player):
    fields = player.edit().locator(".pair input")
    return fields.evaluate_all("fields => fields.map(field => field.value)")


def jump_back(page, steps):
    """Uses the browser's own history list. A script's jump can end before the script answers."""
    session = page.context.new_cdp_session(page)
    history = session.send("Page.getNavigationHistory")
    entry = history["entries"][history["currentIndex"] - steps]
    with page.expect_navigation():
        session.send("Page.navigateToHistoryEntry", {"entryId": entry["id"]})


def test_a_reload_and_back_bring_every_deck_as_it_was_last_edited(visitor):
    player = visitor(**PHONE).open("#start=up")
    player.page.on("dialog", lambda question: question.accept())
    player.use_words("a, b\nc, d\ne, f")
    link = player.copy_link()
    player.word_list().fill("cat\ndog\nbat\nxyzzy")
    player.button("Add pictures").click()
    expect(player["found-pictures"]).to_contain_text("3 of 4")
    player.button("Add pair").click()
    player.field("Second card").last.fill("alone")
    player.button("Add pair").click()
    marks = player["maker-pairs"].get_by_text(re.compile("Check this picture|No picture found"))
    edited, marked, titles = rows(player), marks.all_inner_texts(), ["Your words", "Your cards"]
    assert edited[-4:] == ["", "alone", "", ""]
    assert "No picture found" in marked
    open_file(player, FAMILY).edit().get_by_label("First card").first.fill("Anna")
    player.word_list().fill("still, here")

    assert player.reload().decks() == [*titles, "Our people"]
    saved = deckfile.read(player.save()[1])
    assert (saved.pairs[1:], saved.pairs[0][0].name) == (FAMILY.pairs[1:], "Anna")
    assert "from=photos" in player.page.url
    expect(player["notice"]).to_be_hidden()
    expect(player.word_list()).to_have_value("still, here")
    player.to_board()
    player.pick("Your cards")
    assert (rows(player), marks.all_inner_texts()) == (edited, marked)

    player.go(link).go("#pictures=animals").pick("Your words")
    player.edit().get_by_label("First card").first.fill("z")
    player.page.go_back()
    expect(player["board"]).to_contain_text("z")
    assert player.link() != link

    # A jump loads the page at an entry that is older than the last edit.
    player.page.go_forward()
    rename(player, "Last")
    player.page.goto(player.url + "licenses.txt")
    jump_back(player.page, 2)
    expect(player.ready()["title"]).to_have_text("Last")
    assert player.page.evaluate("() => history.length - navigation.currentEntry.index") > 2

    assert new_tab(player).open().decks() == []
    assert player.page.evaluate(DATABASES) == []


def test_the_first_format_opens_and_damaged_state_does_not_stop_the_start(visitor):
    def reload_with(state):
        player.page.evaluate("state => history.replaceState(state, '')", state)
        return player.reload()

    player = visitor().open()
    deck = {"title": "Old", "languages": ["", ""], "pairs": [*zip("abc", "def", strict=True)]}
    reload_with({"address": "", "decks": json.dumps([deck | {"filed": True}]), "table": "tiny 2"})
    expect(player["title"]).to_have_text("Old")
    expect(player["player-2"]).to_be_visible()
    reload_with({"address": "", "count": 1, "files": [7], "table": 7, "chosen": 7, "words": [7]})
    expect(player["notice"]).to_contain_text("damaged")
    assert reload_with("junk").flip(0) != "face down"


def test_a_deck_that_is_too_large_for_the_tab_says_so_and_can_be_kept_instead(visitor):
    sounds = [prepared(9)[:-2] + bytes([number, 0]) for number in range(50)]
    large = Deck(tuple((Word(f"w{n}", sound), Word(f"x{n}")) for n, sound in enumerate(sounds)))
    player = open_file(visitor().open("#start=up"), large)
    player.page.on("dialog", lambda question: question.accept())
    expect(player["notice"]).to_contain_text("15 MB")
    player.upload("From a deck file", {"new.zip": zipped(GOOD | {"version": 99})})
    expect(player["notice"]).to_contain_text("loses the photos and sounds of “Your cards”")
    with player.page.expect_navigation():
        player.button("Reload").click()
    expect(player.ready()["notice"]).to_contain_text("only its words are back")
    assert rows(player)[:2] == ["w0", "x0"]
    player.to_board()
    open_file(player, large).button("Keep on this device").click()
    expect(player["notice"]).to_contain_text("Kept.")
    assert len(deckfile.read(player.reload().save()[1]).sounds) == 50
    expect(player["notice"]).to_be_hidden()


def test_a_kept_deck_opens_from_its_bookmark_offline_and_after_edits(visitor, host, errors):
    carer = visitor(offline_copy=True, **IPAD)
    carer.page.add_init_script(PERSIST)
    expect(carer.open("#start=up&clock=off").share().locator("#keep")).to_be_hidden()
    rename(open_file(carer, FAMILY), "Nana")
    with carer.page.expect_download() as download:
        keep(carer)
    assert (download.value.suggested_filename, carer.page.evaluate("hasAsked")) == (
        "Nana.memorymatch",
        True,
    )
    expect(carer.share()).to_contain_text("Another device needs the deck file once")
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(carer.page.screenshot())))
    assert code.text == carer.url + carer.link() == carer.page.url
    carer.button("Board only").click()
    bookmark = carer.page.url.removeprefix(carer.url)
    assert re.fullmatch("#deck=[0-9a-f]{16}&clock=off&start=up&screen=board&board=tiny", bookmark)
    # Safari reads the manifest once, so it has to serve for any address.
    manifest = carer.page.locator("link[rel=manifest]").get_attribute("href")
    assert "start_url" not in json.loads(host.files[manifest])
    carer.page.keyboard.press("Escape")
    rename(carer, "Nana's people")
    expect(carer["only-kept"]).to_be_visible()
    expect(carer.share()).to_contain_text("on this device, but in no file")
    assert not carer.page.evaluate(WARNS)

    host.files |= {f"other/{name}": data for name, data in host.files.items()}
    carer.await_match("html[data-offline=ready]")
    assert new_tab(carer).open("other/index.html").decks() == []
    assert [name.partition(PATH)[2] for name in carer.page.evaluate(DATABASES)] == [""]
    host.gone = True
    resident = new_tab(carer).open(bookmark)
    assert {*NAMES} <= {*resident.names()}
    expect(resident["title"]).to_have_text("Nana's people")
    expect(resident.button("Hold to leave")).to_be_visible()

    later = new_tab(carer).open()
    tile = later.open_chooser().locator(".tile").first
    expect(tile).to_have_accessible_name("Nana's people")
    expect(tile.locator(".photo")).to_have_count(3)
    later.pick("Nana's people")
    later.share().get_by_label("Keep on this device").uncheck()
    later.to_board()
    expect(later["not-saved"]).to_be_visible()
    assert later.decks() == ["Nana's people"]
    expect(resident.go("#pace=2").open_chooser()).to_contain_text("From this visit")
    expect(resident["chooser"]).not_to_contain_text("On this device")
    errors[:] = [error for error in errors if "fetch" not in error and "ERR_" not in error]


def test_another_device_asks_for_the_file_and_another_version_asks_what_to_do(visitor):
    deck = replace(FAMILY, id="0123456789abcdef")
    bookmark = f"#deck={deck.id}&start=up&screen=board&board=tiny"
    pupil = visitor(**PHONE).open(bookmark)
    expect(pupil["notice"]).to_contain_text("does not have that deck")
    with pupil.page.expect_file_chooser() as chooser:
        pupil.button("Open deck").click()
    chooser.value.set_files(as_files({"deck.memorymatch": deckfile.write(deck)}))
    expect(pupil.button("Keep on this device")).to_be_in_viewport(ratio=1)
    pupil.button("Keep on this device").click()
    expect(pupil["notice"]).to_contain_text("Kept.")
    assert pupil.page.url == pupil.url + bookmark
    pupil.page.keyboard.press("Escape")

    open_file(pupil, deck)
    open_file(pupil, replace(deck, title="Second"), "Keep both")
    open_file(pupil, replace(deck, title="Third"), "Replace")
    open_file(pupil, replace(deck, title="Second"))
    later = new_tab(pupil).open(bookmark)
    expect(later["title"]).to_have_text("Third")
    assert later.go("#pace=2").decks() == ["Third", "Second"]
    expect(new_tab(pupil).open(f"#deck={'f' * 16}&lang=de")["notice"]).to_contain_text("Gerät")


def test_two_tabs_and_a_full_device_lose_nothing_in_silence(visitor):
    first = visitor().open()
    first.use_words("a, b\nc, d\ne, f")
    first.page.evaluate(FULL)
    first.share().get_by_label("Keep on this device").click()
    expect(first["notice"]).to_contain_text("This device is full")
    expect(first.field("Keep on this device")).not_to_be_checked()
    first.page.evaluate("() => { IDBObjectStore.prototype.put = put }")
    keep(first)

    second = new_tab(first).open(first.page.url.removeprefix(first.url))
    second.edit()
    rename(first, "First")
    expect(first.share()).to_contain_text("in no file")
    second.field("First card").first.fill("z")
    expect(second["notice"]).to_contain_text("Both are now kept")
    second.to_board()
    assert new_tab(first).open().decks() == ["First", "Your words"]
