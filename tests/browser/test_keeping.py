"""Keeping a deck and handing it on: as a file, a QR code and paper."""

import io
import json
import re
import zipfile
import zlib
from random import Random

import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from game.cards import deckfile, imagefile
from tests.browser.devices import IPAD, PHONE
from tests.browser.player import as_files
from tests.cards.test_deckfile import GOOD, SAVED, WITH_PHOTO, zipped
from tests.pictures import from_camera, photos, plain, png_holding, saved, without_pixels

SHARE = """navigator.canShare = () => true;
navigator.share = async ({ files: [file], text }) => {
    window.sent = [file.name, [...new Uint8Array(await file.arrayBuffer())], text];
    if (window.fault) throw new DOMException("No", fault);
}"""
NOTE_IMAGES = """() => {
    const create = document.createElement.bind(document);
    window.images = [];
    document.createElement = tag =>
        tag === "img" ? images[images.push(create(tag)) - 1] : create(tag);
}"""
WARNS = "() => !dispatchEvent(new Event('beforeunload', { cancelable: true }))"

# This gives the middle of each card on each sheet, measured from the middle of the sheet's top.
PLACES = """sheets => sheets.map(sheet => [...sheet.querySelectorAll("div")].map(card => {
    const [page, box] = [sheet, card].map(each => each.getBoundingClientRect());
    return [box.x + box.width / 2 - page.x - page.width / 2, box.y - page.y].map(Math.round);
}))"""


def test_bad_and_good_deck_files(player):
    check_that_a_bad_deck_names_its_fault_and_spares_the_game(player)
    check_that_a_deck_is_saved_whole_and_with_no_camera_data(player)


def check_that_a_bad_deck_names_its_fault_and_spares_the_game(player):
    player.press(0)
    for data, cause in [
        (SAVED[:-30], "cut short"),
        (plain(1), "not a deck"),
        (zipped(GOOD | {"version": deckfile.VERSION + 1}), "newer version"),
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
        player.upload("From a deck file", {"sent.zip": data})
        expect(player["notice"]).to_contain_text(cause)
        expect(player["notice"]).to_contain_text("“sent.zip”")
    assert player.face_up() == [0]
    assert player.flip(1) != "face down"


def check_that_a_deck_is_saved_whole_and_with_no_camera_data(player):
    assert player.give("drop", {"deck.zip": SAVED})
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Año 1")
    expect(player.cards).to_have_count(6)
    name, data = player.save()
    assert (name, deckfile.read(data)) == ("Año 1.memorymatch", deckfile.read(SAVED))

    player.use_photos({f"{n}.jpg": from_camera(n) for n in range(3)}, "Start a new deck")
    picked = player.save()[1]
    index = GOOD | {"title": "By hand", "pairs": [[{"photo": "a"}, "A"], ["b", "c"], ["d", "e"]]}
    player.upload("From a deck file", {"made.zip": zipped(index, a=from_camera(1))})
    expect(player["title"]).to_have_text("By hand")
    for data in picked, player.save()[1]:
        assert zipfile.ZipFile(io.BytesIO(data)).testzip() is None
        assert b"Secret" not in data
        assert {imagefile.is_prepared(photo.data) for photo in deckfile.read(data).photos} == {True}


def test_a_carers_deck_opens_tomorrow_as_it_was_played(visitor):
    carer = visitor().open("#start=up&pace=2&clock=off&counts=off&numbers=on")
    carer.use_photos(photos(*range(6)))
    carer.choose("Tiny (3×2)")
    expect(carer["not-saved"]).to_be_in_viewport(ratio=1)
    ways = carer.share().get_by_role("button")
    expect(ways).to_have_text(["Close", "Save deck", "Print cards"])
    expect(carer["qr"]).to_be_hidden()
    name, data = carer.save()
    for is_saved in True, False, True:
        expect(carer["not-saved"]).to_be_visible(visible=not is_saved)
        carer.option("Sound").click()
    carer.option("Sound").click()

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
    expect(resident["not-saved"]).to_be_hidden()


def test_typed_words_outlast_a_reload_and_stay_out_of_the_history_until_linked(visitor):
    def warns():
        return player.page.evaluate(WARNS)

    player = visitor(**PHONE).open("#start=up")
    seen = []
    player.page.on("framenavigated", lambda frame: seen.append(frame.url))
    player.page.on("dialog", lambda question: question.accept())
    player.edit()
    player.word_list().fill("a\nb\nc")
    expect(player["list-preview"]).to_be_visible()
    assert warns()
    player.button("Use these pairs").click()
    player.use_words("Ann, 🥑\nBo, b\nCy, c\nDi, d")
    player.choose("2 players")
    player.button("Play all 4").click()
    player.edit().get_by_label("Deck title").fill("Class 4")

    assert {"Ann", "avocado"} < {*player.reload().names()}
    expect(player.cards).to_have_count(8)
    expect(player["player-2"]).to_be_visible()
    expect(player["not-saved"]).to_be_in_viewport(ratio=1)
    expect(player.share().locator("#qr")).to_be_visible()
    assert player.decks() == ["Your words", "Class 4"]
    assert (player.page.title(), [url for url in seen if "words" in url]) == ("Memory Match", [])

    link = player.copy_link()
    expect(player["not-saved"]).to_be_hidden()
    assert "words=" in player.page.url
    player.pick("Your words")
    assert warns()
    player.save()
    assert not warns()
    assert "words=" not in player.page.url
    player.go(link).page.go_back()
    expect(player["title"]).to_have_text("Your words")
    player.edit().get_by_label("First card").first.press_sequentially("x")
    expect(player.field("Second card").first).to_have_value("xa")
    assert warns()


def test_a_deck_is_sent_only_where_that_works_and_says_how_to_open_it(visitor):
    chrome, player = visitor(), visitor(**IPAD)
    for each in chrome, player:
        each.page.add_init_script(SHARE)
    expect(chrome.open().share().get_by_text("Send deck")).to_have_count(0)

    player.open().use_photos(photos(1, 2, 3))
    for fault in "AbortError", "", "NotAllowedError":
        player.page.evaluate("fault => Object.assign(window, { fault, sent: null }) && 0", fault)
        player.share().get_by_role("button", name="Send deck").press("Enter")
        name, data, text = player.page.wait_for_function("() => window.sent").json_value()
        assert (name, len(deckfile.read(bytes(data)).photos)) == ("Cards.memorymatch", 3)
        assert text is None
        expect(player["not-saved"]).to_be_visible(visible=fault == "AbortError")
        said = {"AbortError": "^$", "": "^To play", "NotAllowedError": "cannot send.*Saving"}[fault]
        expect(player["file-status"]).to_have_text(re.compile(said))
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.button("Copy how to open it").click()
    expect(player["file-status"]).to_contain_text("Copied.")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert f"go to {player.url} and press “Cards”, then “From a deck file”" in copied


def test_what_share_says_and_prints(visitor):
    player = visitor(permissions=["clipboard-write"]).start("#day=2026-12-25")
    check_that_each_message_is_in_view_when_it_appears(player)
    player.page.set_viewport_size({"width": 1280, "height": 720})
    check_that_printed_cards_fill_whole_pages_and_their_backs_line_up(player)


def check_that_each_message_is_in_view_when_it_appears(player):
    player.finish()
    for width, height in (360, 640), (1280, 720):
        player.page.set_viewport_size({"width": width, "height": height})
        player.button("Copy result").click()
        expect(player.page.locator("#challenge-status:not(:empty)")).to_be_in_viewport(ratio=1)
        for button, words in ("Copy link", "Link copied"), ("Save deck", "Saving"):
            player.share().get_by_role("button", name=button).click()
            status = player.share().locator(".status", has_text=words)
            expect(status).to_be_in_viewport(ratio=1)
        player.to_board()
    player.page.set_viewport_size(PHONE["viewport"])
    player.option("Pace")
    expect(player.go("#pace=7")["notice"]).to_be_in_viewport(ratio=1)
    player["dismiss"].click()


def check_that_printed_cards_fill_whole_pages_and_their_backs_line_up(player):
    def sheets():
        player.share().get_by_role("button", name="Print cards").press("Enter")
        player.page.wait_for_function("() => printed && printed--")
        return player["sheets"].locator("section")

    player.page.evaluate("() => { printed = 0; print = () => (printed = 1) }")
    pairs = [[f"one{'w' * (number % 9)}{number}", f"two{number}"] for number in range(25)]
    player.upload(
        "From a deck file", {"deck.zip": zipped(GOOD | {"title": "Week3", "pairs": pairs})}
    )
    expect(player["title"]).to_have_text("Week3")
    sizes = sheets().locator(".words").evaluate_all("all => all.map(words => words.style.fontSize)")
    assert len(set(sizes)) <= 3
    for paper in "A4", "Letter":
        pages = PdfReader(io.BytesIO(player.page.pdf(format=paper))).pages
        assert [sorted(page.extract_text().split()) for page in pages] == [
            sorted(["Week3", *(card for pair in pairs[start : start + 12] for card in pair)])
            for start in (0, 12, 24)
        ]

    player.field("With backs, for both sides of the paper").check()
    for is_large, counts in (False, [24, 24, 2]), (True, [12, 12, 12, 12, 2]):
        player.field("Large cards, for small hands or poor sight").set_checked(is_large)
        fronts, backs = sheets().evaluate_all(PLACES)[-2:]
        assert backs == [[-x, y] for x, y in fronts]
        for paper in {"format": "Letter", "landscape": True}, {"format": "A5"}:
            pages = [
                p.extract_text() for p in PdfReader(io.BytesIO(player.page.pdf(**paper))).pages
            ]
            assert [page.count("?") for page in pages] == [
                n for count in counts for n in (0, count)
            ]
            assert [len(page.split()) - 1 for page in pages[::2]] == counts

    # Printing begins within the tap, and no field corrects spelling.
    def printed():
        player.share().get_by_role("button", name="Print cards").press("Enter")
        player.page.wait_for_function("() => printed.length")
        return player.page.evaluate("() => printed.splice(0)")

    player.page.evaluate("() => { printed = []; print = () => printed.push(window.event?.type) }")
    player.use_words("a, b\nc, d\ne, f")
    assert printed() == ["click"]
    player.use_photos(photos(1, 2) | {"3.png": saved(Image.new("RGBA", (99, 99)), "PNG")})
    player.page.evaluate(NOTE_IMAGES)
    player.share()  # Its photos load while a finger finds the button.
    player.page.wait_for_function("() => images.length >= 3 && images.every(each => each.complete)")
    assert printed() == ["click"]
    transparent = player["sheets"].locator("img").last
    expect(transparent).to_contain_class("clear")
    expect(transparent).to_have_css("background-color", "rgba(0, 0, 0, 0)")

    player.edit().get_by_text("Add a word list").click()
    fields = player.page.locator("textarea, input[maxlength]").all()
    assert [field.get_attribute("autocorrect") for field in fields] == ["off"] * (1 + 6 + 3)
    player.dialog("Word list").get_by_role("button", name="Close").click()
    for _ in range(3):
        player.button("Remove").first.press("Enter")
    expect(player.share().get_by_role("button", name="Print cards")).to_be_hidden()


def test_share_has_the_code_and_the_link_while_they_can_work(visitor):
    def share(count, width=1):
        player.use_words("\n".join(f"{n} × 7, ={n * 7}{rare(width - 1)}" for n in range(count)))
        return player.share()

    def rare(length):
        return "".join(map(chr, rng.choices(range(0x20000, 0x2A000), k=length)))

    player, rng = visitor(color_scheme="dark").open(), Random(0)
    for count in 3, 150:
        assert share(count).locator("#qr").bounding_box()["height"] > 500
        (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(player.page.screenshot())))
        assert code.text == player.url + player.copy_link()
    expect(share(900)).to_contain_text("too long for a QR code")
    expect(player["qr"]).to_be_hidden()
    expect(share(1500, width=110)).to_contain_text("too long for a link. Use “Save deck”")
    expect(player.button("Copy link")).to_be_hidden()
