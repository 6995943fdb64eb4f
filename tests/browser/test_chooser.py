"""The chooser, its topics and its number games."""

import io
import re

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from game.cards import deckfile
from game.cards.deck import of_texts
from tests.browser.devices import PHONE
from tests.browser.player import as_files
from tests.pictures import photos

CLOTHES = {
    "dress": "la robe",
    "socks": "les chaussettes [f]",
    "scarf": "l’écharpe [f]",
    "cap": "la casquette",
}
SIDES = "cards => cards.map(card => (card.querySelector('img') ? 1 : 2))"
MARKUP = """cards => cards.map(card =>
    card.outerHTML.replace(/ (aria-label|tabindex)="[^"]*"/g, ""))"""


def fetched(host, folder):
    return {name: size for name, size in host.requests if name.startswith(folder)}


def test_a_lesson_in_four_presses_travels_in_a_link_that_fetches_little(visitor, host):
    teacher = visitor(**PHONE).start("#start=up")
    assert not fetched(host, ("workshop", "pictures", "names"))
    teacher.pick("Clothes", words_in="fr")
    expect(teacher.cards.first).to_be_focused()
    expect(teacher["messages"]).to_contain_text("This board has 6 of the 12 pairs.")
    expect(teacher["not-saved"]).to_be_hidden()
    assert "words=" in teacher.page.url
    teacher.button("Play all 12").click()
    expect(teacher.button("Play all 12")).to_be_hidden()
    assert {*CLOTHES, *CLOTHES.values()} < set(teacher.names())
    teacher.share()
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(teacher.page.screenshot())))
    link = teacher.link()
    assert code.text == teacher.url + link

    host.requests.clear()
    pupil = visitor().open(link)
    assert pupil.labels() == teacher.labels()
    assert pupil["board"].locator("img").count() == 12
    assert sum(fetched(host, ("pictures", "names")).values()) < 100_000
    for card, side in zip(pupil.cards.all(), pupil.cards.evaluate_all(SIDES), strict=True):
        expect(card).to_have_accessible_description(f"side {side}")
    expect(pupil["board"].locator(".side-2 + .words[lang=fr]")).to_have_count(12)
    pupil.option("Language").select_option("de")
    assert {"Kleid", "la robe"} < set(pupil.names())
    expect(pupil["title"]).to_have_text("Kleidung")
    assert pupil.page.title().startswith("Kleidung – ")

    # A topic's title follows the page's language, but one that was typed does not.
    teacher.option("Language").select_option("es")
    expect(teacher["title"]).to_have_text("Ropa")
    teacher.page.keyboard.press("Escape")
    teacher["cards"].click()
    expect(teacher["chooser"].locator("[aria-current]")).to_have_accessible_name("Ropa")
    teacher["with-articles"].uncheck()
    teacher["chooser"].get_by_role("button", name="Familia").click()
    expect(teacher["title"]).to_have_text("Familia")
    assert {"père", "mère", "frère"} & set(teacher.names())
    teacher["edit-cards"].click()
    teacher["deck-title"].fill("Famille")
    teacher["play-draft"].click()
    expect(teacher["title"]).to_have_text("Famille")


def test_lessons_and_own_decks_on_a_phone(visitor):
    player = visitor(**PHONE).start()
    check_that_backs_show_no_side_and_other_languages_are_fetched(player)
    check_that_each_way_to_make_your_own_adds_a_deck(player)


def check_that_backs_show_no_side_and_other_languages_are_fetched(player):
    player.pick("Weather", words_in="pl")
    backs = player.cards.evaluate_all(MARKUP)
    names = set(player.look())
    assert len(names & {"sun", "słońce", "wind", "wiatr", "snow", "śnieg"}) in (2, 4, 6)
    expect(player["board"].locator("[data-state=closing]")).to_have_count(0)
    assert {*backs, *player["board"].locator("[data-state=down]").evaluate_all(MARKUP)} == {
        backs[0]
    }

    chooser = player.open_chooser()
    expect(chooser.get_by_role("button", name="Weather")).to_have_attribute("aria-current", "true")
    expect(chooser.get_by_label("With articles")).to_be_hidden()  # Polish has none.
    expect(chooser.locator("option[value=pt]")).to_have_text("Portuguese (Brazil)")
    player.pick("Animals", words_in="")
    assert player.page.url == player.url + "#pictures=animals"
    player.pick("Today's deal")
    expect(player["day"]).to_contain_text("The deal of")
    assert player.decks() == []


def check_that_each_way_to_make_your_own_adds_a_deck(player):
    expect(player.button("Edit cards")).to_be_hidden()
    player.open_chooser().get_by_role("button", name="New deck").click()
    expect(player["maker-status"]).to_have_text("0 pairs")
    player.upload("Add photos", {"bad.jpg": b"?"})
    expect(player["notice"]).to_contain_text("“bad.jpg”")
    expect(player.page.locator(".pair")).to_have_count(1)
    player.to_board()
    expect(player["notice"]).to_be_hidden()
    assert player.decks() == []

    player.open_chooser().get_by_role("button", name="New deck").click()
    player.page.keyboard.type("sun\nmoon\n\nstar")
    player.button("Play these cards").click()
    assert set(player.look()) == {"sun", "moon", "star"}

    player.open_chooser().get_by_role("button", name="From a word list").click()
    expect(player["words"]).to_be_focused()
    player.page.keyboard.insert_text("a\nb\nc")
    player.button("Use these pairs").click()
    player.open_chooser().get_by_label("From photos").set_input_files(as_files(photos(1, 2, 3)))
    expect(player["title"]).to_have_text("Your photos")
    file = {"x.memorymatch": deckfile.write(of_texts(["ab", "cd", "ef"]))}
    player.open_chooser().get_by_label("From a deck file").set_input_files(as_files(file))
    expect(player["title"]).to_have_text("Your words")
    assert player.decks() == ["Your words", "Your words (2)", "Your photos", "Your words (3)"]
    player.pick("Your words")
    assert set(player.look()) == {"sun", "moon", "star"}


def test_number_games_and_a_board_for_ten_pairs(visitor, host):
    player = visitor().start("#start=up")
    player.open_chooser().get_by_role("button", name="Times tables").click()
    player.pick("7 times table")
    sums = [name for name in player.names() if "×" in name]
    assert {str(7 * int(name.split()[0])) for name in sums} == set(player.names()) - set(sums)

    player.pick("Counting")
    player.button("Play all 10").click()
    player.button("Restart").click()
    player.choose("2 players")
    assert "cat cat" in player.names()
    expect(player["board"].locator("img")).to_have_count(55)
    link = player.link()
    host.faults[".wasm"] = "stalled"
    friend = visitor().begin(link)
    expect(friend.cards).to_have_count(20)
    host.release.set()
    assert friend.ready().labels() == player.labels()
    friend.finish_face_up(lambda name: name if name.isdigit() else str(len(name.split())))

    player.page.keyboard.press("Escape")
    player.page.locator("#boards label", has_text="Expert").click(force=True)
    expect(player["notice"]).to_contain_text("enough for 10 pairs")
    player.pick("Classic")
    expect(player.cards).to_have_count(12)


def test_a_slow_or_failed_download_spoils_no_game(visitor, host, errors):
    host.faults = {".wasm": "stalled", "names.": "unavailable"}
    player = visitor().begin()
    player.button("Cards").click()
    host.release.set()
    chooser = player.page.get_by_role("dialog", name="Choose cards")
    chooser.get_by_label("Pair each picture with").select_option("cy")
    player.button("Body").click()
    expect(chooser.get_by_role("alert")).to_contain_text("did not arrive")
    errors.clear()

    host.release.clear()
    host.faults = {"pictures.": "stalled"}
    chooser.get_by_label("Pair each picture with").select_option("")
    player.button("Music").click()
    expect(player.button("Music")).to_have_attribute("aria-busy", "true")
    player.button("Close").click()
    name = player.flip(0)
    with player.page.expect_event("requestfinished", lambda request: "pictures." in request.url):
        host.release.set()
    player.wait(1)
    assert (player.names()[0], player.decks()) == (name, [])

    host.faults = {"pictures.": "unavailable"}
    player.pick("Bugs")
    player.option("Cards start").select_option("up")
    assert all(re.fullmatch("[a-z ]+", name) for name in player.names())
    expect(player["board"].locator(".emoji").first).to_be_visible()
    errors.clear()
