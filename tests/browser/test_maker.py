"""The card maker."""

from playwright.sync_api import expect

from tests.browser.player import as_files
from tests.pictures import plain


def pair(player, number):
    return player.page.get_by_role("group", name=f"Pair {number}", exact=True)


def fields(player, number):
    group = pair(player, number)
    return [group.get_by_label(name).input_value() for name in ("First card", "Second card")]


def test_a_set_becomes_a_vocabulary_game_that_travels_in_a_link(visitor):
    teacher = visitor(viewport={"width": 360, "height": 640}).start("#pictures=animals&start=up")
    teacher.choose("Expert (6×6)")
    teacher.act("Edit cards")
    maker = teacher.page.get_by_role("dialog", name="Card maker")
    assert fields(teacher, 1) == ["dog", "dog"]
    maker.get_by_label("Names in").select_option("es")
    teacher.button("Pair pictures with words").click()
    assert fields(teacher, 1) == ["dog", "perro"]
    maker.get_by_label("Deck title").fill("<b>Año 1")
    pair(teacher, 2).get_by_role("button", name="Remove").dblclick()
    assert fields(teacher, 2) == ["giraffe", "jirafa"]
    teacher.button("Add pair").click()
    teacher.page.keyboard.insert_text("🥑")
    pair(teacher, 18).get_by_role("button", name="Second picture").click()
    teacher.button("rocket").click()
    assert fields(teacher, 18) == ["🥑", "rocket"]
    teacher.button("Play these cards").click()
    expect(teacher.cards.first).to_be_focused()
    expect(teacher["pace"]).to_be_hidden()

    pupil = visitor().open(teacher.link())
    assert pupil.labels() == teacher.labels()
    expect(pupil.page.get_by_role("heading", level=1)).to_have_text("<b>Año 1")
    assert pupil.page.title().startswith("<b>Año 1 – ")
    for drawn, count in ("img", 18), (".emoji", 1), (".words[lang=es]", 17):
        expect(pupil["board"].locator(drawn)).to_have_count(count)


def test_closing_loses_no_work_even_after_another_deck(player):
    player.act("Edit cards")
    pair(player, 1).get_by_label("Second card").fill("pomme")
    player.page.keyboard.press("Escape")
    expect(player.button("Edit cards")).to_be_focused()
    player.link()
    expect(player["link-status"]).to_contain_text("card maker are not in use yet")
    player.act("Edit cards")
    assert fields(player, 1) == ["apple", "pomme"]
    player.button("Close").click()

    player.use_words("\n".join(f"a{n}, b{n}" for n in range(500)))
    player.act("Edit cards")
    assert fields(player, 500) == ["a499", "b499"]
    player.button("Go back to the cards you were editing before").click()
    assert fields(player, 1) == ["apple", "pomme"]


def test_photos_are_added_and_matched_with_their_names(player):
    player.upload("Photos", {f"{number}.jpg": plain(number) for number in range(3)})
    player.option("Name of photo 1").fill("Ann")
    player.act("Edit cards")
    added = {"again.jpg": plain(0), "3.jpg": plain(3), "bad.jpg": b"?"}
    player.page.get_by_label("Add photos").set_input_files(as_files(added))
    expect(player.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("“bad.jpg”")
    expect(player.page.get_by_role("dialog").get_by_role("group")).to_have_count(4)
    player.page.get_by_label("Match photos with their names").check()
    pair(player, 4).get_by_role("button", name="Remove").click()
    pair(player, 2).get_by_label("Second card").fill("Bo")
    assert fields(player, 2) == ["Bo", "Bo"]
    pair(player, 3).get_by_role("button", name="Remove").click()
    player.button("Play these cards").click()
    expect(player["notice"]).to_contain_text("1 more is needed")

    player.button("Add pair").click()
    pair(player, 3).get_by_role("button", name="First picture").click()
    player.page.get_by_label("A photo").set_input_files(as_files({"4.jpg": plain(4)}))
    expect(pair(player, 3).locator("img")).to_have_count(1)
    pair(player, 3).get_by_label("First card").fill("Cy")
    player.button("Play these cards").click()
    assert sorted(player.finish()) == ["Ann", "Ann", "Bo", "Bo", "Cy", "Cy"]
    assert sorted(player["board"].locator(".words").all_inner_texts()) == ["Ann", "Bo", "Cy"]
