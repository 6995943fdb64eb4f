"""Keeping a deck and handing it on: as a file, a QR code and paper."""

import io
import zipfile

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from game.cards import deckfile, imagefile
from tests.cards.test_deckfile import GOOD, SAVED, zipped
from tests.pictures import from_camera, plain

DROP = """bytes => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "deck.zip"));
    const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    return !document.querySelector(".card").dispatchEvent(drop);
}"""
WARNS = "() => !dispatchEvent(new Event('beforeunload', { cancelable: true }))"


def save(player):
    with player.page.expect_download() as download:
        player.act("Save deck")
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_a_dropped_deck_is_dealt_and_saved_whole(player):
    assert player.page.evaluate(DROP, list(SAVED))
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Año 1")
    expect(player.cards).to_have_count(6)
    name, data = save(player)
    assert (name, deckfile.read(data)) == ("Año 1.zip", deckfile.read(SAVED))


def test_no_camera_data_is_saved_however_a_photo_came(player):
    player.upload("Photos", {f"{number}.jpg": from_camera(number) for number in range(3)})
    expect(player.cards).to_have_count(6)
    picked = save(player)[1]
    index = GOOD | {"title": "By hand", "pairs": [[{"photo": "a"}, "A"], ["b", "c"], ["d", "e"]]}
    player.upload("Open deck", {"made.zip": zipped(index, a=from_camera(1))})
    expect(player["title"]).to_have_text("By hand")
    for data in picked, save(player)[1]:
        assert zipfile.ZipFile(io.BytesIO(data)).testzip() is None
        assert b"Secret" not in data
        assert {imagefile.is_prepared(photo.data) for photo in deckfile.read(data).photos} == {True}


def test_a_bad_deck_names_its_fault_and_spares_the_game(player):
    player.press(0)
    for data, cause in [
        (SAVED[:-30], "cut short"),
        (plain(1), "not a deck"),
        (zipped(GOOD | {"version": 2}), "newer version"),
        (zipped(GOOD, bomb=bytes(deckfile.MAX_BYTES)), "too large"),
        (zipped("{'not': json}"), "damaged"),
        (zipped(GOOD | {"pairs": [[{"photo": "a"}, "A"]]}, a=b"?"), "could not read"),
        (zipped(GOOD), "2 more are needed"),
    ]:
        player.upload("Open deck", {"sent.zip": data})
        expect(player["notice"]).to_contain_text(cause)
        expect(player["notice"]).to_contain_text("“sent.zip”")
    assert player.face_up() == [0]


def test_leaving_is_questioned_only_with_cards_that_would_be_lost(player):
    def warns():
        return player.page.evaluate(WARNS)

    player.press(0)
    player.act("Edit cards")
    player.button("Close").click()
    assert not warns()
    player.option("Word pairs").fill("a\nb\nc")
    expect(player["list-preview"]).to_be_visible()
    assert warns()
    player.act("Use these pairs")
    assert not warns()  # the address has them
    player.option("Pictures").select_option("things")
    assert warns()
    player.option("Pictures").select_option(label="Your words")
    save(player)

    player.upload("Photos", {f"{number}.jpg": plain(number) for number in range(3)})
    expect(player["photo-status"]).to_have_text("3 photos are ready.")
    assert warns()
    save(player)
    assert not warns()
    player.option("Name of photo 1").fill("Ann")
    assert warns()
    with player.page.expect_event("dialog") as asked:
        player.page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()


def test_the_qr_code_is_the_link_or_says_why_not(visitor):
    player = visitor(color_scheme="dark").open()
    for count in 3, 150:
        player.use_words("\n".join(f"{n} × 7, ={n * 7}" for n in range(count)))
        player.act("Show QR code")
        assert player["qr"].bounding_box()["height"] > 500
        (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(player.page.screenshot())))
        player.page.keyboard.press("Escape")
        assert code.text == player.url + player.link()
    player.use_words("\n".join(f"{n} × 7, ={n * 7}" for n in range(900)))
    player.act("Show QR code")
    expect(player["notice"]).to_contain_text("too long to scan. Use “Save deck”")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_printed_cards_fill_whole_pages_under_their_title(player, paper):
    player.page.evaluate("() => { window.print = () => (window.printed = true) }")
    pairs = [[f"one{number}", f"two{number}"] for number in range(25)]
    player.upload("Open deck", {"deck.zip": zipped(GOOD | {"title": "Week3", "pairs": pairs})})
    expect(player["title"]).to_have_text("Week3")
    player.act("Print cards")
    player.page.wait_for_function("() => window.printed")
    pages = PdfReader(io.BytesIO(player.page.pdf(format=paper))).pages
    assert [sorted(page.extract_text().split()) for page in pages] == [
        sorted(["Week3", *(card for pair in pairs[start : start + 10] for card in pair)])
        for start in (0, 10, 20)
    ]
