"""Keeping a deck and handing it on: as a file, a QR code and paper."""

import io
import json
import re
import zipfile
import zlib

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from game.cards import deckfile, imagefile
from game.cards.deck import of_texts
from tests.browser.player import as_files
from tests.cards.test_deckfile import GOOD, SAVED, WITH_PHOTO, zipped
from tests.pictures import from_camera, photos, plain, png_holding, without_pixels

SHARE = """navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
    const fault = "%s";
    window.sent = [file.name, [...new Uint8Array(await file.arrayBuffer())]];
    if (fault) throw new DOMException("No", fault);
}"""
WARNS = "() => !dispatchEvent(new Event('beforeunload', { cancelable: true }))"

# This gives the middle of each card on each sheet, measured from the middle of the sheet's top.
PLACES = """sheets => sheets.map(sheet => [...sheet.querySelectorAll("div")].map(card => {
    const [page, box] = [sheet, card].map(each => each.getBoundingClientRect());
    return [box.x + box.width / 2 - page.x - page.width / 2, box.y - page.y].map(Math.round);
}))"""


def test_a_dropped_deck_is_dealt_and_saved_whole(player):
    assert player.give("drop", {"deck.zip": SAVED})
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Año 1")
    expect(player.cards).to_have_count(6)
    name, data = player.save()
    assert (name, deckfile.read(data)) == ("Año 1.memorymatch", deckfile.read(SAVED))


def test_no_camera_data_is_saved_however_a_photo_came(player):
    player.upload("Photos", {f"{number}.jpg": from_camera(number) for number in range(3)})
    expect(player.cards).to_have_count(6)
    picked = player.save()[1]
    index = GOOD | {"title": "By hand", "pairs": [[{"photo": "a"}, "A"], ["b", "c"], ["d", "e"]]}
    player.upload("Open deck", {"made.zip": zipped(index, a=from_camera(1))})
    expect(player["title"]).to_have_text("By hand")
    for data in picked, player.save()[1]:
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
        (zipped("{'not': json}"), "line 1, column 2"),
        (zipped("[" * 10_000 + "]" * 10_000), "too many brackets"),
        (zipped(GOOD | {"odd": json.loads("[" * 99 + "]" * 99), "title": []}), "“title”"),
        (zipped(WITH_PHOTO, a=imagefile.PNG + bytes(119 * 1_048_576)), "a photo is 50 MB"),
        (zipped(WITH_PHOTO, a=imagefile.PNG + bytes(49 * 1_048_576)), "could not read"),
        (zipped(WITH_PHOTO, a=without_pixels()[0]), "is damaged"),
        (zipped(WITH_PHOTO, a=png_holding(zlib.compress(b"?" * 9000))), "could not read"),
        (zipped(GOOD | {"pairs": [[{"photo": "a"}, "A"]]}, a=b"?"), "could not read"),
        (zipped(GOOD), "2 more are needed"),
    ]:
        player.upload("Open deck", {"sent.zip": data})
        expect(player["notice"]).to_contain_text(cause)
        expect(player["notice"]).to_contain_text("“sent.zip”")
    assert player.face_up() == [0]
    assert player.flip(1) != "face down"


def test_a_carers_deck_opens_tomorrow_as_it_was_played(visitor):
    carer = visitor().open("#start=up&pace=2&clock=off&counts=off&numbers=on")
    carer.upload("Photos", photos(*range(6)))
    expect(carer["photo-status"]).to_have_text("6 photos are ready.")
    carer.choose("Tiny (3×2)")
    name, data = carer.save()

    resident = visitor(viewport={"width": 360, "height": 640})
    resident.open(carer.page.url.removeprefix(carer.url).replace("start=up&", ""))
    for file, heard in (b"?", "not a deck"), (data, ""):
        expect(resident.button("Open deck")).to_be_in_viewport(ratio=1)
        with resident.page.expect_file_chooser() as chooser:
            resident.button("Open deck").click()
        chooser.value.set_files(as_files({name: file}))
        expect(resident["notice"]).to_contain_text(heard)
    expect(resident["board"].locator(".photo")).to_have_count(6)
    expect(resident.cards.first).to_be_focused()
    assert resident.page.url == carer.page.url
    expect(resident["notice"]).to_be_hidden()
    expect(resident.page.get_by_text("Not saved")).to_have_count(0)


def test_each_deck_that_is_not_saved_says_so_and_can_be_saved_there(visitor):
    player = visitor(viewport={"width": 360, "height": 640}).open()
    warning = player.page.get_by_text("Not saved").locator("visible=true")

    def save_beside_it():
        with player.page.expect_download() as download:
            player.button("Save").click()
        expect(player.page.get_by_text("with your downloads")).to_be_in_viewport(ratio=1)
        return deckfile.read(download.value.path().read_bytes())

    player.use_words("a\nb\nc")
    expect(player.cards).to_have_count(6)
    expect(warning).to_have_count(0)  # The address has them.
    player.give("drop", photos(1, 2, 3))
    expect(player["photo-status"]).to_have_text("3 photos are ready.")
    expect(warning).to_be_in_viewport(ratio=1)
    assert len(save_beside_it().photos) == 3
    expect(warning).to_have_count(0)
    player.option("Pictures")
    expect(warning).to_have_text("Not saved: “Your words”.")
    assert save_beside_it() == of_texts(["aa", "bb", "cc"])
    assert not player.page.evaluate(WARNS)


@pytest.mark.parametrize("fault", ["", "AbortError", "NotAllowedError"])
def test_a_deck_is_sent_where_the_device_can_and_is_saved_if_it_then_refuses(visitor, fault):
    player = visitor()
    player.page.add_init_script(SHARE % fault)
    player.open().upload("Photos", photos(1, 2, 3))
    expect(player["photo-status"]).to_have_text("3 photos are ready.")
    player.act("Send deck")
    name, data = player.page.wait_for_function("() => window.sent").json_value()
    assert (name, len(deckfile.read(bytes(data)).photos)) == ("Cards.memorymatch", 3)
    expect(player["all-unsaved"]).to_be_visible(visible=fault == "AbortError")
    is_refused = fault == "NotAllowedError"
    expect(player["link-status"]).to_have_text(
        re.compile("cannot send.*Saving" if is_refused else "^$")
    )


@pytest.mark.parametrize("screen", [(360, 640), (1280, 720)])
def test_each_message_is_in_view_when_it_appears(visitor, screen):
    size = dict(zip(("width", "height"), screen, strict=True))
    player = visitor(viewport=size, permissions=["clipboard-write"]).start("#day=2026-12-25")
    player.finish()
    player.button("Copy result").click()
    expect(player.page.locator("#challenge-status:not(:empty)")).to_be_in_viewport(ratio=1)
    for button, words in ("Copy link", "Link copied"), ("Save deck", "Saving"):
        player.option("Pace").scroll_into_view_if_needed()
        player.button(button).evaluate("button => button.scrollIntoView(false)")
        player.act(button)
        expect(player["link-status"].get_by_text(words)).to_be_in_viewport(ratio=1)
    expect(player.button("Send deck")).to_be_hidden()
    player.page.goto(player.url + "#pace=7")  # Its notice has no control to stand by.
    expect(player["notice"]).to_be_in_viewport(ratio=1)
    player["dismiss"].click()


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
    player.save()

    player.upload("Photos", {f"{number}.jpg": plain(number) for number in range(3)})
    expect(player["photo-status"]).to_have_text("3 photos are ready.")
    assert warns()
    player.save()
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


def test_printed_cards_fill_whole_pages_and_their_backs_line_up(player):
    def sheets():
        player.act("Print cards")
        player.page.wait_for_function("() => printed && printed--")
        return player["sheets"].locator("section")

    player.page.evaluate("() => { printed = 0; print = () => (printed = 1) }")
    pairs = [[f"one{'w' * (number % 9)}{number}", f"two{number}"] for number in range(25)]
    player.upload("Open deck", {"deck.zip": zipped(GOOD | {"title": "Week3", "pairs": pairs})})
    expect(player["title"]).to_have_text("Week3")
    sizes = sheets().locator(".words").evaluate_all("all => all.map(words => words.style.fontSize)")
    assert len(set(sizes)) == 2
    for paper in "A4", "Letter":
        pages = PdfReader(io.BytesIO(player.page.pdf(format=paper))).pages
        assert [sorted(page.extract_text().split()) for page in pages] == [
            sorted(["Week3", *(card for pair in pairs[start : start + 12] for card in pair)])
            for start in (0, 12, 24)
        ]

    player.option("With backs, for both sides of the paper").check()
    fronts, backs = sheets().evaluate_all(PLACES)[-2:]
    assert backs == [[-x, y] for x, y in fronts]
    assert len(PdfReader(io.BytesIO(player.page.pdf(format="Letter"))).pages) == 6


def test_printing_begins_within_the_tap_and_no_field_corrects_spelling(player):
    def printed():
        player.act("Print cards")
        player.page.wait_for_function("() => printed.length")
        return player.page.evaluate("() => printed.splice(0)")

    player.page.evaluate("() => { printed = []; print = () => printed.push(window.event?.type) }")
    player.use_words("a, b\nc, d\ne, f")
    expect(player["words-status"]).to_contain_text("in play")
    assert printed() == ["click"]
    player.upload("Photos", photos(1, 2, 3))
    expect(player["photo-status"]).to_have_text("3 photos are ready.")
    player.page.wait_for_function("() => [...document.images].every(image => image.complete)")
    assert printed() == ["click"]

    player.act("Edit cards")
    fields = player.page.locator("textarea, input[maxlength]").all()
    assert [field.get_attribute("autocorrect") for field in fields] == ["off"] * (1 + 3 + 1 + 6)
