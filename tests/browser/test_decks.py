"""The decks of a visit: nothing that a player makes is lost, in whatever order they go about it."""

from playwright.sync_api import expect

from game.cards import deckfile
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


def test_every_deck_stays_under_cards(player):
    player.upload("From photos", photos(0))
    expect(player["notice"]).to_contain_text("2 more are needed")
    player.use_photos(photos(1, 2), "Add to this deck")
    player.edit().get_by_label("First card").last.fill("Gran")
    player.upload("From photos", photos(7))
    expect(player.dialog("More photos")).to_contain_text("to “Your photos”")
    player.page.keyboard.press("Escape")
    player.use_photos(photos(3, 4, 5, 6), "Start a new deck")
    for _ in range(2):
        player.pick("Animals")
        player.upload("From a deck file", {"sent.zip": SAVED})
        expect(player["title"]).to_have_text("Año 1")
    player.press(0)
    player.edit().get_by_label("Deck title").fill("Año 2")
    assert player.button("Play these cards").evaluate(CLOSES_AT_ONCE)
    player.button("Undo").click()
    assert player.face_up() == [0]
    assert player.decks() == ["Your photos", "Your photos (2)", "Año 2"]
    assert saved_deck(player).title == "Año 2"
    player.pick("Your photos")
    assert set(player.look()) == {"Photo 1", "Photo 2", "Gran"}


def test_photos_that_are_still_being_prepared_are_not_lost(visitor):
    player = visitor().open()
    player.page.evaluate(SLOW_PHOTOS)
    player.upload("From photos", photos(*range(8)))
    expect(player["busy"]).to_have_text("Preparing photo 2 of 8…")
    player.button("Restart").click()
    player.button("Share").click()
    player.page.evaluate("letThrough()")
    expect(player["shared-deck"]).to_have_text("Your photos")
    assert len(saved_deck(player).photos) == 8

    for leave, count in ("Close", 10), ("Play these cards", 12):
        player.page.evaluate(SLOW_PHOTOS)
        player.edit()
        player.upload("Add photos", photos(count - 2, count - 1))
        expect(player["busy"]).to_be_in_viewport()
        player.button(leave).click()
        player.page.evaluate("letThrough()")
        expect(player["part"]).to_contain_text(f"of the {count} pairs")

    player.page.evaluate(SLOW_PHOTOS)
    player.upload("From photos", photos(13, 14, 15))
    player.button("Start a new deck").click()
    expect(player["busy"]).to_have_text("Preparing photo 2 of 3…")
    player.pick("Animals")
    player.page.evaluate("letThrough()")
    expect(player["notice"]).to_contain_text("“Your photos” is ready.")
    expect(player["title"]).to_have_text("Animals")


def test_whatever_is_dropped_or_pasted_goes_where_it_belongs(player):
    assert player.give("drop", {"list.csv": b"a,b\nc,d\ne,f"})
    expect(player["words"]).to_have_value("a,b\nc,d\ne,f")
    assert player.give("paste", {"image.png": plain(1, "PNG")}, text="g\th\r\ni\tj\r\nk\tl")
    expect(player["words"]).to_have_value("g\th\ni\tj\nk\tl")
    assert not player.give("paste", text="more", on=player["words"])
    player.give("paste", photos(1, 2, 3), text="1.jpg\r2.jpg\r3.jpg")
    expect(player["title"]).to_have_text("Your photos")
    player.give("drop", {"renamed.bin": SAVED}, on=player.share())
    expect(player["title"]).to_have_text("Año 1")
    player.give("drop", {"letter.pdf": b"%PDF-1.7"})
    expect(player["notice"]).to_contain_text("“letter.pdf”")
    player.give("paste", text=player.url + "#pictures=things")
    expect(player["title"]).to_have_text("Things")
    assert player.decks() == ["Your photos", "Año 1"]
