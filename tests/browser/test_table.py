"""Never losing a game, and gentle play."""

from playwright.sync_api import expect


def shown(player):
    return [player.labels(), *(player[name].inner_text() for name in ("score", "seats", "result"))]


def test_undo_pause_and_gentle(player):
    check_that_undo_lasts_until_the_next_flip(player)
    check_that_pause_hides_and_stops_everything(player)
    check_that_gentle_is_one_press_that_can_be_taken_back(player)


def check_that_undo_lasts_until_the_next_flip(player):
    expect(player.button("Undo")).to_be_hidden()
    player.choose("2 players")
    names = player.learn_deal(pairs=3)
    player.move(*player.pairs_left(names)[0])
    player.press(player.a_miss(names)[0])
    before = shown(player)
    player.button("Restart").dblclick()
    player.choose("Expert (6×6)", "Computer")
    player.pick("Animals")
    player.wait(30)
    player.button("Undo").click()
    assert shown(player) == before
    expect(player.page.get_by_role("radio", name="Easy")).to_be_checked()
    expect(player.page.locator("[role=gridcell]:focus")).to_have_count(1)
    assert player.page.url == player.url

    player.button("Restart").click()
    player.press(0)
    expect(player.button("Undo")).to_be_hidden()

    player.choose("1 player")  # One Enter too many does not lose a result either.
    player.finish()
    before = shown(player)
    for _ in range(2):
        player.page.keyboard.press("Enter")
    player.button("Undo").click()
    assert shown(player) == before
    player.wait(2.1)
    player.button("Play again").click()
    expect(player.button("Undo")).to_be_hidden()


def check_that_pause_hides_and_stops_everything(player):
    expect(player.button("Pause")).to_be_hidden()
    names = player.learn_deal(pairs=3)
    player.move(*player.pairs_left(names)[0])
    for position in player.a_miss(names):
        player.press(position)
    before = shown(player)
    player.button("Pause").click()
    player.press(5)
    player.wait(100)
    assert (player.face_up(), player["board"].locator("img").count()) == ([], 0)
    player.button("Resume").click()
    assert shown(player) == before
    expect(player["board"].locator(".mark")).to_have_count(len(player.face_up()) - 2)
    player.wait(1)
    assert player.heard().endswith("Turned back.")

    player.option("Cards start").select_option("up")
    player.press(0)
    player.button("Pause").click()
    player.option("Cards start").select_option(label="Face down")
    assert player.face_up() == []
    expect(player["board"].locator("[aria-selected]")).to_have_count(0)


def test_the_ways_to_start_face_up(player):
    check_look_first_and_face_up_with_numbers_and_no_counts(player)
    player.go("#pace=0.9")
    check_that_face_up_has_no_computer_and_tiny_no_review(player)


def check_look_first_and_face_up_with_numbers_and_no_counts(player):
    player.option("Cards start").select_option(label="Look first")
    names = player.names()
    player.press(0)
    assert "face down" not in names
    player.button("Start").click()
    assert player.face_up() == []
    expect(player["board"].locator("img")).to_have_count(0)
    for pair in player.pairs_left(names):
        player.move(*pair)
    expect(player["result"]).to_contain_text("6 moves")
    expect(player["review"]).to_be_hidden()
    assert player.page.url == player.url + "#start=look"

    player.go("#start=up&counts=off&numbers=on")
    chosen = player.page.get_by_role("gridcell", selected=True)
    names = player.names()
    expect(player.page.get_by_role("radio", name="Computer")).to_be_disabled()
    expect(player["moves"]).to_be_hidden()
    expect(player["pairs"]).to_be_hidden()
    expect(player.cards).to_have_text([str(n) for n in range(1, 13)], use_inner_text=True)
    player.press(0)
    expect(chosen).to_have_accessible_name(f"{names[0]}, row 1, column 1")
    player.press(next(position for position, name in enumerate(names) if name != names[0]))
    expect(chosen).to_have_count(0)
    assert "No match" not in player.heard()
    for position in sorted(range(12), key=names.__getitem__):
        player.press(position)
    expect(player["result"]).to_have_text("Well done! You found every pair.")

    player.option("Cards start").select_option(label="Face down")
    assert player.cards.all_inner_texts() == [str(number) for number in range(1, 13)]
    player.option("Number the cards").uncheck()
    assert player.cards.all_inner_texts() == ["?"] * 12
    expect(player["board"].locator("[aria-selected]")).to_have_count(0)


def check_that_face_up_has_no_computer_and_tiny_no_review(player):
    player.choose("Computer")
    player.option("Cards start").select_option(label="Face up")
    expect(player["notice"]).to_be_in_viewport()
    expect(player["notice"]).to_contain_text("doesn't play with the cards face up")
    player.button("Restart").click()
    expect(player["notice"]).to_be_hidden()

    player.choose("Tiny (3×2)")
    player.option("Cards start").select_option(label="Face down")
    expect(player.page.get_by_role("radio", name="Computer")).to_be_checked()
    player.choose("1 player")
    player.finish()
    expect(player["review"]).to_be_hidden()
    assert player.heard().endswith(player["result"].text_content())


def check_that_gentle_is_one_press_that_can_be_taken_back(player):
    player.go("#start=look&clock=off&players=computer")
    before = player.page.url
    player.option("Pace")
    gentle = player.button("Gentle")
    gentle.click()
    expect(gentle).to_have_attribute("aria-pressed", "true")
    assert player.page.url == player.url + "#clock=off&start=up&counts=off"

    names, chosen = player.names(), player.page.get_by_role("gridcell", selected=True)
    twin, hinted = names.index(names[0], 1), player["board"].locator("[data-hint]")
    for count in 1, 0:
        player.press(0)
        expect(chosen).to_have_count(count)
    for wrong in [position for position in range(1, 12) if position != twin][:2]:
        expect(hinted).to_have_count(0)
        player.press(0)
        player.press(wrong)
    player.press(0)
    expect(hinted).to_have_accessible_name(player.labels()[twin])
    player.press(twin)
    expect(hinted).to_have_count(0)
    assert player.heard() == f"{names[0]}. Match!"
    expect(player.button("Pause")).to_be_hidden()
    player.finish_face_up()
    expect(player["confetti"]).to_be_hidden()

    gentle.click()
    assert player.page.url == before
    player.go("#start=up").finish_face_up()
    expect(player["confetti"]).to_be_visible()

    player.wait(3)
    player.go("#start=up&clock=off&counts=off&players=2&board=tiny")
    expect(player.button("Undo")).to_be_hidden()
    player.finish_face_up()
    assert sum("by Player 2" in label for label in player.labels()) == 2
    expect(player["result"]).to_have_text("Well done! You found every pair together.")
    assert player["seats"].inner_text().split() == ["Player", "1", "Player", "2"]
    assert player["score"].inner_text() == ""
