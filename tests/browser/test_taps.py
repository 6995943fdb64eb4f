"""One tap does one thing."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import IPAD, PHONE


@pytest.fixture(params=["finger", "mouse"])
def player(request, visitor):
    """On a phone's screen, with `once` and `twice` to press the middle of something."""
    player = visitor(**PHONE | {"has_touch": request.param == "finger"}).start()
    page = player.page

    def press(target, times):
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for count in range(times):
            if request.param == "finger":
                page.touchscreen.tap(x + 5 * count, y - 3 * count)  # No finger lands twice alike.
            else:
                page.mouse.move(x, y)
                page.mouse.down(click_count=count + 1)
                page.mouse.up(click_count=count + 1)
            player.wait(0.2)
        player.wait(0.4)

    player.once, player.twice = lambda target: press(target, 1), lambda target: press(target, 2)
    return player


def test_one_tap_does_one_thing(player):
    tap_outside_a_sheet(player)
    player.choose("Easy (4×3)")
    double_tap_what_uncovers_something(player)
    for option in ("Pace", "flip"), ("Cards start", "up"):
        player.go("#players=2&board=easy")
        double_tap_a_miss(player, option)


def tap_outside_a_sheet(player):
    """It only closes the sheet."""
    player.press(0)
    for name, press in ("options", player.once), ("help", player.twice):
        player.twice(player[name].locator("summary"))
        expect(player[name]).to_have_attribute("open", "")
        press(player.page.get_by_role("radio", name="Hard"))
        expect(player[name]).not_to_have_attribute("open", "")
        assert (player.cards.count(), player.face_up()) == (12, [0])
    player.once(player.page.get_by_role("radio", name="Hard"))
    expect(player.cards).to_have_count(24)


def double_tap_what_uncovers_something(player):
    player.press(0)
    player.option("Pace")
    player.twice(player["options"].locator("summary"))
    assert (player.cards.count(), player.face_up()) == (12, [0])

    player.open_chooser()
    player.twice(player.button("Today's deal"))
    assert (player.cards.count(), player.face_up()) == (16, [])
    player.twice(player.button("Undo"))
    assert (player.cards.count(), player.face_up()) == (12, [0])
    player.twice(player.button("Pause"))
    player.twice(player["paused"])
    assert player.face_up() == [0]

    player.edit()
    player.twice(player.button("Add pair"))
    expect(player.page.locator(".pair")).to_have_count(20)
    player.twice(player.button("Remove").first)
    expect(player["maker-status"]).to_contain_text("removed")
    expect(player.page.locator(".pair")).to_have_count(19)
    player.twice(player.button("Play these cards"))
    expect(player.page.locator("[open]")).to_have_count(0)
    assert player.face_up() == []


def double_tap_a_miss(player, option):
    """It does not begin the next player's move."""
    player.choose("2 players")
    names = player.learn_deal(pairs=3) if option[0] == "Pace" else None
    player.option(option[0]).select_option(option[1])
    player["options"].locator("summary").press("Escape")
    names = names or player.names()
    first = next(p for p, label in enumerate(player.labels()) if "matched" not in label)
    second = next(
        p
        for p, label in enumerate(player.labels())
        if "matched" not in label and names[p] != names[first]
    )
    player.twice(player.cards.nth(first))
    player.twice(player.cards.nth(second))
    assert player.heard().endswith("turn.")
    player.once(player.cards.nth(second))
    assert player.heard() == f"{names[second]}."


def test_quick_and_steady_taps_count(visitor):
    player = visitor(**PHONE).start()
    check_quick_taps_on_neighbours_and_until_the_lock_ends(player)
    for by in "finger", "mouse":
        player.wait(1)
        player["restart"].click()
        check_that_steady_tapping_flips_the_second_card_of_a_miss_again(player, by)


def check_quick_taps_on_neighbours_and_until_the_lock_ends(player):
    names = player.learn_deal(pairs=5)
    up = player.face_up()
    left = next(p for p in range(12) if p % 4 < 3 and not {p, p + 1} & {*up} and p % 2 == 0)
    box = player.cards.nth(left).bounding_box()
    edge, y = box["x"] + box["width"], box["y"] + box["height"] / 2
    for x in edge - 6, edge + 12:
        player.page.touchscreen.tap(x, y)
    assert player.face_up() == sorted([*up, left, left + 1])

    other = next(p for p in range(12) if p not in player.face_up())
    for _ in range(6):
        player.cards.nth(other).tap()
        player.wait(0.2)
    assert player.heard() == f"{names[other]}."


def check_that_steady_tapping_flips_the_second_card_of_a_miss_again(player, by):
    first, second = player.a_miss(player.learn_deal())
    player.press(first)
    player.cards.nth(second).hover()
    for count in range(1, 5):
        if by == "finger":
            player.cards.nth(second).tap(force=True)
        else:
            player.page.mouse.down(click_count=count)
            player.page.mouse.up(click_count=count)
        player.wait(0.35)
    assert {first, second} & {*player.face_up()} == {second}


def test_a_resting_finger_blocks_no_tap_and_a_double_tap_leaves_options_open(visitor):
    def middle(target, finger, right=0):
        box = target.bounding_box()
        return {"x": box["x"] + box["width"] / 2 + right, "y": box["y"] + 20, "id": finger}

    def touch(kind, *points):
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def tap(target, seconds=0.1, slide=0):
        point = middle(target, 1)
        touch("Start", resting, point)
        player.wait(seconds)
        touch("Move", resting, point := point | {"x": point["x"] + slide})
        touch("End", point)

    player = visitor(**IPAD).start("#screen=board&pace=flip")
    session = player.page.context.new_cdp_session(player.page)
    touch("Start", resting := middle(player.cards.first, 0))
    touch("Move", resting := middle(player.cards.first, 0, right=30))  # It does not keep still.
    tap(player.cards.nth(2), seconds=2)
    tap(player.button("Hold to leave"))
    assert player.face_up() == []
    for position in 5, 5, 6, 6:
        tap(player.cards.nth(position))
    tap(player.cards.nth(9), slide=60)
    touch("End")
    assert player.face_up() == [5, 6]
    expect(player.button("Hold to leave")).to_be_visible()

    player.page.keyboard.press("Escape")
    for width, height in (1080, 810), (900, 600), (810, 1080), (740, 360), (360, 640):
        player.page.set_viewport_size({"width": width, "height": height})
        point = middle(player["options"].locator("summary"), 0)
        for _ in range(2):
            player.page.touchscreen.tap(point["x"], point["y"])
            player.wait(0.2)
        expect(player["options"]).to_have_attribute("open", "")
        player.to_board()
        player.wait(1)


def test_a_mouse_still_selects_a_word_and_leaves_the_keys_on_the_board(visitor):
    player = visitor().start()
    player.word_list().fill("elephant, elefante")
    player["words"].dblclick(position={"x": 30, "y": 18})
    assert player["words"].evaluate("box => [box.selectionStart, box.selectionEnd]") == [0, 8]

    player.to_board()
    player.press(0)
    box = player.cards.first.bounding_box()
    player.page.mouse.click(box["x"] + box["width"] + 3, box["y"] + 50)
    player.page.keyboard.press("ArrowDown")
    assert (player.focused(), player.face_up()) == ("face down, row 2, column 1", [0])
    for name in "Pause", "Resume":
        player.button(name).click()
    player.page.keyboard.press("ArrowDown")
    assert (player.focused(), player.face_up()) == ("face down, row 3, column 1", [0])
