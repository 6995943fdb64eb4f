"""The card maker."""

from playwright.sync_api import expect

from game.cards import deckfile
from game.cards.card import Photo
from game.cards.deck import twins
from tests.browser.player import as_files
from tests.pictures import photos, plain
from tests.sounds import from_recorder


def pair(player, number):
    return player.page.get_by_role("group", name=f"Pair {number}", exact=True)


def fields(player, number):
    group = pair(player, number)
    return [group.get_by_label(name).input_value() for name in ("First card", "Second card")]


def test_a_set_becomes_a_vocabulary_game_that_travels_in_a_link(visitor):
    teacher = visitor(viewport={"width": 360, "height": 640}).start("#pictures=animals&start=up")
    teacher.choose("Expert (6×6)")
    teacher.edit()
    maker = teacher.page.get_by_role("dialog", name="Card maker")
    assert fields(teacher, 1) == ["dog", "dog"]
    maker.get_by_label("Names in").select_option("es")
    teacher.button("Pair pictures with words").click()
    assert fields(teacher, 1) == ["dog", "el perro"]
    maker.get_by_label("Deck title").fill("<b>Año 1")
    pair(teacher, 2).get_by_role("button", name="Remove").dblclick()
    assert fields(teacher, 2) == ["giraffe", "la jirafa"]
    teacher.button("Add pair").click()
    teacher.page.keyboard.insert_text("🦹")
    pair(teacher, 18).get_by_role("button", name="Second picture").click()
    teacher.button("rocket").click()
    assert fields(teacher, 18) == ["🦹", "rocket"]
    teacher.button("Play these cards").click()
    expect(teacher.cards.first).to_be_focused()

    pupil = visitor().open(teacher.link())
    assert pupil.labels() == teacher.labels()
    expect(pupil.page.get_by_role("heading", level=1)).to_have_text("<b>Año 1")
    assert pupil.page.title().startswith("<b>Año 1 – ")
    for drawn, count in ("img", 18), (".emoji", 1), (".words[lang=es]", 17):
        expect(pupil["board"].locator(drawn)).to_have_count(count)

    pupil.edit()
    pair(pupil, 1).get_by_label("Second card").fill("can")
    deck = deckfile.read(pupil.save()[1])
    assert (deck.title, deck.languages) == ("<b>Año 1", ("", "es"))


def test_an_edit_waits_for_the_next_deal_and_outlasts_another_deck(visitor):
    player = visitor().start("#start=up&board=expert")
    player.press(0)
    player.edit()
    pair(player, 1).get_by_label("Second card").fill("pomme")
    expect(player["notice"]).to_contain_text("takes this picture's place")
    player.page.keyboard.press("Escape")
    expect(player["messages"]).to_contain_text("will be in the next game", use_inner_text=True)
    expect(player.cards.first).to_have_attribute("aria-selected", "true")
    link = player.link()
    player.button("Restart").click()
    assert "pomme" in player.names()

    player.pick("Counting")
    player.edit()
    pair(player, 5).get_by_role("button", name="First picture").click()
    player.button("dog").click()
    assert fields(player, 5) == ["5 × dog", "5"]
    player.pick("Your cards")
    player.edit()
    assert fields(player, 1) == ["apple", "pomme"]
    for row, both in (2, True), (3, False):
        pair(player, row).get_by_role("button", name="Second picture").click()
        player.field("Change both cards").set_checked(both)
        player.button("owl" if both else "frog").click()
    assert [fields(player, 2), fields(player, 3)] == [["owl", "owl"], ["grapes", "frog"]]
    player.page.keyboard.press("Escape")
    expect(player.button("Edit cards")).to_be_focused()
    assert {"pomme", "frog"} < {*player.names()}  # No game had begun, so they are dealt at once.
    assert {"pomme", "frog"} & {*player.go(link).names()} == {"pomme"}


def test_undo_and_redo_and_photos_with_names(player):
    check_that_each_change_can_be_undone_and_redone(player)
    check_that_photos_are_matched_with_their_names(player)
    player.pick("Classic")
    check_a_dropped_photo_and_a_full_deck(player)


def check_that_each_change_can_be_undone_and_redone(player):
    player.use_words("a, b\nc, d\ne, f")
    player.edit()
    maker = player.page.get_by_role("dialog", name="Card maker")
    undo, redo = (maker.get_by_role("button", name=name) for name in ("Undo", "Redo"))
    pair(player, 1).get_by_role("button", name="First picture").click()
    player.button("A word").click()
    assert fields(player, 1) == ["a", "b"]
    expect(undo).to_be_hidden()
    pair(player, 3).get_by_label("Second card").press_sequentially("on t")
    pair(player, 2).get_by_role("button", name="Remove").click()
    player.button("Close").click()
    player.button("Restart").click()
    expect(player["notice"]).to_contain_text("1 more is needed")
    player.choose("2 players")
    expect(player.page.get_by_role("radio", name="1 player")).to_be_checked()

    player.edit()
    undo.click()
    assert [fields(player, number) for number in (2, 3)] == [["c", "d"], ["e", "on tf"]]
    undo.click()
    assert fields(player, 3) == ["e", "f"]
    expect(redo).to_be_focused()
    redo.click()
    for text in "typed", "":  # Each visit to a field is a step of its own.
        pair(player, 1).get_by_label("First card").fill(text)
        player.page.keyboard.press("Tab")
    undo.click()
    assert fields(player, 1) == ["typed", "b"]
    player.button("Play these cards").click()
    assert "on tf" in player.look()


def check_that_photos_are_matched_with_their_names(player):
    player.use_photos(photos(0, 1, 2))
    player.button("Edit cards").click()
    pair(player, 1).get_by_label("First card").fill("Ann")
    added = {"3.jpg": plain(3), "bad.jpg": b"?"}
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


def check_a_dropped_photo_and_a_full_deck(player):
    full = twins(Photo(plain(1, size=(side, 9))) for side in range(1, 100))
    player.upload("From a deck file", {"full.zip": deckfile.write(full)})
    expect(player["title"]).to_have_text("Your photos")
    player.edit()
    player.give("drop", photos(2), on=pair(player, 2).get_by_role("button", name="Second picture"))
    expect(player.edit().get_by_role("button", name="Undo")).to_be_visible()
    player.upload("Add photos", photos(3, 4))
    expect(player["notice"]).to_have_text("That is too many photos. The limit is 100.")
    player.wait(1)
    expect(player["notice"]).to_be_in_viewport(ratio=1)
    player.page.keyboard.press("Escape")
    pairs = deckfile.read(player.save()[1]).pairs
    assert [index for index, pair in enumerate(full.pairs) if pair != pairs[index]] == [1]
    assert (len(pairs), pairs[1][0]) == (100, pairs[1][1])


def test_nothing_goes_wrong_in_silence(player):
    check_replaced_photos_and_two_people_of_one_name(player)
    check_a_lesson_through_new_pictures_a_sound_a_reload_and_a_language(player)


def check_replaced_photos_and_two_people_of_one_name(player):
    player.pick("Animals")
    player.edit()
    player.upload("Add photos", {"bad.jpg": b"?"})
    expect(player["notice"]).to_contain_text("“bad.jpg”")
    expect(player["title"]).to_have_text("Animals")

    player.use_photos(photos(0, 1, 2, 3, 4))
    player.button("Play all 5").click()
    player.edit()
    player.field("Match photos with their names").check()
    name = pair(player, 1).get_by_label("First card")
    name.fill("Mary")
    player.give("paste", photos(5), on=name)
    expect(player["maker-status"]).to_have_text("6 pairs")
    pair(player, 1).get_by_role("button", name="First picture").click()
    player.field("A photo").set_input_files(as_files(photos(6)))
    expect(player["notice"]).to_contain_text("“Undo” brings that back.")
    assert fields(player, 1) == ["Mary", "Mary"]

    pair(player, 6).get_by_label("Second card").fill("Mary")
    expect(pair(player, 1)).to_contain_text("Never dealt with pair 6")
    expect(player["clashes"]).to_contain_text("“Mary” (pairs 1, 6)")
    player.button("Play these cards").click()
    expect(player.cards).to_have_count(10)
    player.edit()
    pair(player, 6).get_by_label("Second card").fill("Mary B.")
    expect(player.page.locator(".pair[data-marked]")).to_have_count(0)
    player.button("Play these cards").click()
    expect(player.cards).to_have_count(12)


def check_a_lesson_through_new_pictures_a_sound_a_reload_and_a_language(player):
    def choose(number, name):
        pair(player, number).get_by_role("button", name="First picture").click()
        player.page.get_by_role("searchbox").fill(name)
        player.button(name).click()

    player.pick("Clothes", words_in="fr")
    player.edit()
    dress = next(number for number in range(1, 13) if fields(player, number)[1] == "la robe")
    pair(player, dress).get_by_role("button", name="Second sound").click()
    player.upload("A sound file", {"robe.wav": from_recorder(1)})
    expect(player["sound-status"]).to_contain_text("Length")
    player.button("Done").click()
    choose(dress, "cow")
    assert fields(player, dress) == ["cow", "la vache"]
    player.button("Add pair").click()
    choose(13, "sari")
    assert fields(player, 13) == ["sari", "sari"]
    expect(pair(player, 13)).to_contain_text("Check this word")

    player.wait(3)
    player.reload().edit()
    player.field("Names in").select_option("es")
    expect(pair(player, dress).get_by_label("Second card")).to_have_value("la vaca")
    expect(pair(player, dress)).to_contain_text("Check word and sound")
