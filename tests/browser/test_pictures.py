"""Finding, searching for and cropping pictures in the card maker."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from game.cards import deckfile
from tests.browser.devices import PHONE
from tests.browser.test_maker import fields, pair
from tests.pictures import LEAST_RED, photos, saved, with_a_red_corner

WORDS = "la robe\nles chaussettes\nla jupe\nle chapeau\ncoin"  # The last is money only in English.


def menus(player):
    """Return the names of the maker's language menus that a player can see."""
    return player.page.locator("#maker select:visible").evaluate_all(
        "all => all.map(select => select.labels[0].textContent)"
    )


def test_a_teachers_words_get_pictures_that_she_can_change_and_take_back(visitor):
    player = visitor(**PHONE).start("#start=up")
    player.word_list().fill(WORDS)
    player.button("Add pictures").click()
    expect(player["found-pictures"]).to_contain_text("3 of 5. The words seem to be in French.")
    assert menus(player) == ["Language of side 1"]
    expect(player["found-pictures"]).to_be_in_viewport(ratio=1)
    assert [fields(player, n)[1] for n in (1, 2, 3)] == ["dress", "socks", "la jupe"]
    expect(player.page.get_by_role("group").filter(has_text="No picture found")).to_have_count(2)
    expect(pair(player, 3)).to_contain_text("No picture found")

    pair(player, 4).get_by_role("button", name="Second picture").click()
    player.button("top hat").click()
    assert fields(player, 4) == ["le chapeau", "top hat"]
    for _ in range(2):
        player.page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    assert fields(player, 1) == ["la robe", "la robe"]
    expect(player["found-pictures"]).to_be_empty()
    player.button("Redo").click()
    player.button("Play these cards").click()
    player.button("Play all 5").click()
    expect(player["board"].locator("img")).to_have_count(3)
    expect(player["board"].locator(".words[lang=fr]")).to_have_count(7)

    player.edit()
    field = pair(player, 1).get_by_label("First card")
    assert player.give("paste", text="le chat\nla jupe\nle chien", on=field)
    player.button("Use these pairs").click()
    expect(player["maker-status"]).to_have_text("7 pairs")
    expect(player.field("Language of side 1")).to_have_value("fr")

    player.to_board()
    player.word_list().fill("Hund, dog\nTisch, table\nPferd, horse")
    player.button("Add pictures").click()
    player.button("Keep the side with “dog” instead").click()
    assert [fields(player, n) for n in (2, 3)] == [["Tisch", "table"], ["horse", "horse"]]
    expect(pair(player, 3).locator("img")).to_have_count(1)
    player.page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    assert fields(player, 3) == ["Pferd", "horse"]

    player.to_board()
    player.word_list().fill("tap - der Hahn\ndog - der Hund\nchurch - die Kirche")
    player.button("Add pictures").click()
    expect(pair(player, 1)).to_contain_text("Check this picture")
    assert menus(player) == ["Language of side 1", "Language of side 2"]
    pair(player, 3).get_by_label("Second card").fill("die Kirsche")
    expect(pair(player, 3)).to_contain_text("Check this picture")
    pair(player, 1).get_by_role("button", name="First picture").click()
    player.button("A word").click()
    player.field("Language of side 1").select_option("")
    assert [fields(player, n) for n in (1, 2)] == [["tap", "der Hahn"], ["dog", "der Hund"]]

    player.to_board()
    player.word_list().fill("Hut\nBoot\nRock\nClown")  # These may as well be English.
    player.button("Add pictures").click()
    expect(pair(player, 4)).to_contain_text("Check this picture")
    assert [fields(player, n)[1] for n in (1, 2, 3)] == ["hut", "boot", "rock"]
    pair(player, 3).get_by_role("button", name="Second picture").click()
    player.page.get_by_role("searchbox").fill("dress")
    player.button("dress").click()
    player.page.get_by_label("Language of side 1").select_option("de")
    expect(pair(player, 1).get_by_label("Second card")).to_have_value("hat")
    assert [fields(player, n)[1] for n in (2, 3)] == ["boat", "dress"]


def test_the_picker_the_cropper_and_a_long_deck(player):
    check_the_menu_for_names_and_a_search_in_two_languages(player)
    check_that_the_framed_corner_is_cut_however_the_camera_was_held(player)
    check_that_a_long_deck_is_drawn_as_it_is_reached(player)


def check_the_menu_for_names_and_a_search_in_two_languages(player):
    player.pick("Animals", words_in="fr")
    player.edit()
    assert menus(player) == ["Names in"]
    pair(player, 1).get_by_role("button", name="First picture").click()
    picker = player.page.get_by_role("dialog", name="What goes on this card?")
    search, results = (
        picker.get_by_role("searchbox", name="Find a picture"),
        player["picker-pictures"].get_by_role("button"),
    )
    for query, first in ("avoca", "avocado"), ("les chaises", "chair"), ("chat", "cat"):
        search.fill(query)
        expect(results.first).to_have_accessible_name(first)
    expect(results.first.locator("img")).to_be_visible()
    for key in "ArrowDown", "ArrowRight", "ArrowLeft", "Enter":
        player.page.keyboard.press(key)
    assert fields(player, 1) == ["cat", "le chat"]
    expect(pair(player, 1).get_by_role("button", name="First picture")).to_be_focused()

    pair(player, 2).get_by_label("Second card").fill("Babar")
    player.page.get_by_label("Names in").select_option("it")
    expect(pair(player, 1).get_by_label("Second card")).to_have_value("il gatto")
    assert fields(player, 2) == ["elephant", "Babar"]

    pair(player, 3).get_by_role("button", name="First picture").click()
    search.fill("qqq")
    expect(picker.get_by_role("status")).to_contain_text("No picture has that name")
    picker.get_by_label("Group").select_option(label="Food and drink")
    expect(results).to_have_count(131)
    results.first.press("End")
    expect(results.last.locator("img")).to_be_in_viewport()


def check_that_the_framed_corner_is_cut_however_the_camera_was_held(player):
    player.use_photos({f"{way}.jpg": with_a_red_corner(way) for way in range(1, 9)})
    player.edit()
    reds = {}
    for way in range(1, 9):
        pair(player, way).get_by_role("button", name="Crop").click()
        player.page.get_by_label("Zoom", exact=True).fill("0.6")
        player["crop-area"].click(
            position={"x": player["crop-area"].bounding_box()["width"] - 2, "y": 2}
        )
        player.button("Done").click()
        player.await_match(f".pair[data-index='{way - 1}'] img.fills")
        cut = pair(player, way).locator("img.fills").first
        cut.evaluate("image => image.decode()")
        reds[way] = cut.evaluate(LEAST_RED) > 240
    assert reds == dict.fromkeys(range(1, 9), True)


def check_that_a_long_deck_is_drawn_as_it_is_reached(player):
    player.use_words("\n".join(f"a{n}, b{n}" for n in range(1, 3001)))
    player.edit()
    assert fields(player, 3000) == ["a3000", "b3000"]
    pair(player, 1).get_by_role("button", name="Remove").click()
    player.page.locator("#maker .body").evaluate("body => (body.scrollTop = body.scrollHeight / 2)")
    middle = (
        player["maker-pairs"]
        .get_by_label("First card")
        .and_(player.page.locator("[data-index='1499'] *"))
    )
    expect(middle).to_have_value("a1501")
    expect(middle).to_be_in_viewport()
    assert player.page.locator(".pair").count() < 1000


def test_a_face_is_cut_sharp_from_a_wide_photo_and_its_long_name_is_whole(visitor):
    wide = Image.new("RGB", (4000, 1600), "blue")
    wide.paste("red", (3200, 800, 4000, 1600))
    name = "Great-grandmother Wilhelmina Featherstonehaugh of Leeds"
    player = visitor(**PHONE).start("#start=up")
    player.page.set_viewport_size({"width": 360, "height": 800})
    player.use_photos({"group.jpg": saved(wide, "JPEG"), **photos(1, 2)})
    player.edit()
    player.upload("Add photos", {"again.jpg": saved(wide, "JPEG")})
    expect(player["notice"]).to_contain_text("more than once: “again.jpg”")
    pair(player, 1).get_by_label("First card").fill(name)
    pair(player, 1).get_by_role("button", name="Crop").click()
    player.page.get_by_label("Zoom", exact=True).fill("0.6")
    box = player["crop-frame"].bounding_box()
    player.page.mouse.move(box["x"] + 20, box["y"] + 20)
    player.page.mouse.down()
    player.page.mouse.move(359, box["y"] + 20, steps=3)
    player.page.mouse.up()
    for key in ["ArrowDown"] * 9 + ["Enter"]:
        player.page.keyboard.press(key)
    expect(pair(player, 1).locator("img.fills")).to_have_count(2)

    pair(player, 1).get_by_role("button", name="Crop").click()
    player.button("Whole photo").click()
    expect(pair(player, 1).locator("img.fills")).to_have_count(0)
    player.page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    assert (fields(player, 4), pair(player, 4).locator(".fills").count()) == (["", ""], 0)
    pair(player, 4).get_by_role("button", name="Remove").click()
    player.button("Play these cards").click()
    shown, card = (
        player["board"].locator(".fills").first.bounding_box(),
        player.cards.first.bounding_box(),
    )
    assert shown["width"] == pytest.approx(shown["height"], abs=1)
    assert shown["width"] > 0.9 * card["width"] < card["height"] / 1.3
    photo = deckfile.read(player.save()[1]).photos[0]
    cut = Image.open(io.BytesIO(photo.data))
    assert (cut.size, photo.fills, photo.name) == ((512, 512), True, name)
    assert cut.getchannel("R").getextrema()[0] > 240

    player.page.keyboard.press("Escape")
    player.finish_face_up()
    label, card = player["board"].locator(".name").first, player.cards.first.bounding_box()
    assert label.evaluate("name => name.scrollWidth <= name.clientWidth")
    assert label.bounding_box()["height"] < card["height"] / 2
