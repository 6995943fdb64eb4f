"""The decks of a visit: nothing that a player makes is lost, in whatever order they go about it."""

from playwright.sync_api import expect

from game.cards import deckfile
from game.cards.card import text_of
from tests.browser.player import as_files
from tests.browser.test_keeping import SHARE
from tests.cards.test_deckfile import SAVED
from tests.pictures import photos, plain

# From the second photo on, each waits for `letThrough()`.
SLOW_PHOTOS = """() => {
    const decode = window.decode ??= createImageBitmap.bind(window);
    const gate = new Promise(resolve => (window.letThrough = resolve));
    let seen = 0;
    window.createImageBitmap = async file => (seen++ && await gate, decode(file));
}"""
CLOSES_AT_ONCE = "button => (button.click(), !document.querySelector('dialog[open]'))"


def saved_deck(player):
    return deckfile.read(player.save()[1])


def test_every_deck_stays_under_pictures(player):
    player.upload("Photos", photos(0))
    expect(player["notice"]).to_contain_text("2 more are needed")
    player.upload("Photos", photos(1, 2))
    player.option("Name of photo 3").fill("Gran")
    player.upload("Photos", photos(3, 4, 5, 6))
    expect(player["photo-status"]).to_have_text("4 photos are ready.")
    player.upload("Photos", {"bad.jpg": b"?"})
    expect(player["notice"]).to_contain_text("“bad.jpg”")
    for _ in range(2):
        player.option("Pictures").select_option("animals")
        expect(player["title"]).not_to_have_text("Año 1")
        player.upload("Open deck", {"sent.zip": SAVED})
        expect(player["title"]).to_have_text("Año 1")
    player.press(0)
    player.act("Edit cards")
    player.page.get_by_label("Deck title").fill("Año 2")
    assert player.button("Play these cards").evaluate(CLOSES_AT_ONCE)
    player.button("Undo").click()
    assert player.face_up() == [0]
    assert player.decks() == ["Your photos", "Your photos (2)", "Año 2"]
    assert saved_deck(player).title == "Año 2"
    player.option("Pictures").select_option(label="Your photos")
    assert set(player.look()) == {"Photo 1", "Photo 2", "Gran"}


def test_photos_that_are_still_being_prepared_are_not_lost(visitor):
    player = visitor().open()
    pairs = player.page.get_by_role("dialog").get_by_role("group")
    player.page.evaluate(SLOW_PHOTOS)
    player.upload("Photos", photos(*range(8)))
    expect(player["busy"]).to_have_text("Preparing photo 2 of 8…")
    player.button("Restart").click()
    player.act("Edit cards")
    expect(pairs).to_have_count(1)
    player.button("Play these cards").click()
    player.page.evaluate("letThrough()")
    expect(pairs).to_have_count(0)
    assert len(saved_deck(player).photos) == 8

    player.page.evaluate(SLOW_PHOTOS)
    player.act("Edit cards")
    player.page.get_by_label("Add photos").set_input_files(as_files(photos(8, 9)))
    expect(player["busy"]).to_be_in_viewport()
    player.button("Close").click()
    with player.page.expect_download() as download:
        player.act("Save deck")
        player.page.evaluate("letThrough()")
    assert len(deckfile.read(download.value.path().read_bytes()).photos) == 10

    player.page.evaluate(SLOW_PHOTOS)
    player.upload("Photos", photos(10, 11, 12))
    expect(player["busy"]).to_have_text("Preparing photo 2 of 3…")
    player.option("Pictures").select_option("animals")
    player.page.evaluate("letThrough()")
    expect(player["notice"]).to_contain_text("“Your photos (2)” is ready.")
    expect(player.option("Pictures")).to_have_value("animals")


def test_a_deck_is_not_sent_without_photos_that_are_still_being_prepared(visitor):
    player = visitor()
    player.page.add_init_script(SHARE % "")
    player.open().act("Edit cards")
    player.page.evaluate(SLOW_PHOTOS)
    player.page.get_by_label("Add photos").set_input_files(as_files(photos(1, 2)))
    expect(player["busy"]).to_have_text("Preparing photo 2 of 2…")
    player.button("Close").click()
    player.act("Send deck")
    expect(player["notice"]).to_contain_text("not ready yet")
    player.page.evaluate("letThrough()")
    expect(player["photo-status"]).to_have_text("2 photos are ready.")
    player.act("Send deck")
    expect(player["notice"]).to_be_hidden()
    _name, data = player.page.wait_for_function("() => window.sent").json_value()
    assert len(deckfile.read(bytes(data)).photos) == 2


def test_a_name_given_late_or_twice_reaches_the_card_the_file_and_the_paper(visitor):
    player = visitor().start("#start=up")
    player.page.evaluate("() => { window.print = () => {} }")
    player.upload("Photos", photos(*range(6)))
    expect(player["photo-status"]).to_have_text("6 photos are ready.")
    player.act("Edit cards")
    player.page.get_by_label("Match photos with their names").check()
    player.button("Play these cards").click()
    for number in 1, 2:
        player.option(f"Name of photo {number}").press_sequentially("John")
    expect(player["board"].locator(".words")).to_have_text(["John", "John"])
    player.page.keyboard.press("Tab")
    assert player["board"].locator(".words").all_text_contents() in ([], ["John"])
    assert [text_of(name) for _, name in saved_deck(player).pairs[:3]] == ["John", "John", ""]
    player.act("Print cards")
    expect(player["sheets"].locator(".words")).to_have_text(["John", "John"])


def test_whatever_is_dropped_or_pasted_goes_where_it_belongs(player):
    assert player.give("drop", {"list.csv": b"a,b\nc,d\ne,f"})
    expect(player["words"]).to_have_value("a,b\nc,d\ne,f")
    expect(player["words-status"]).to_be_in_viewport()
    assert player.give("paste", {"image.png": plain(1, "PNG")}, text="g\th\r\ni\tj\r\nk\tl")
    expect(player["words"]).to_have_value("g\th\ni\tj\nk\tl")
    assert not player.give("paste", text="more", on=player["words"])
    player.give("paste", photos(1, 2, 3), text="1.jpg\r2.jpg\r3.jpg")
    expect(player["photo-status"]).to_have_text("3 photos are ready.")
    player.link()
    expect(player["link-status"]).not_to_contain_text("Use these pairs")
    player.give("drop", {"renamed.bin": SAVED}, on=player.option("Photos"))
    expect(player["title"]).to_have_text("Año 1")
    player.give("drop", {"letter.pdf": b"%PDF-1.7"})
    expect(player["notice"]).to_contain_text("“letter.pdf”")
    player.give("paste", text=player.url + "#pictures=things")
    expect(player.option("Pictures")).to_have_value("things")
    assert player.decks() == ["Your photos", "Año 1"]
