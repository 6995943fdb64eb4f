"""Board only, for a toddler or a care-home resident."""

from playwright.sync_api import expect

from tests.browser.devices import IPAD, IPAD_MINI, MAC, PHONE

# Chromium sends these for a screen reader's press.
SCREEN_READER = """button => {
    const how = { bubbles: true, cancelable: true, pointerType: "mouse" };
    for (const kind of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"])
        button.dispatchEvent(new PointerEvent(kind, { ...how, detail: kind === "click" }));
}"""
END_FULL_SCREEN = """() => new Promise(resolve => {
    addEventListener("fullscreenchange", () => resolve());
    document.exitFullscreen();
})"""
COUNT_REQUESTS = """() => {
    window.requests = 0;
    Element.prototype.requestFullscreen = async () => { requests++ };
}"""
CLAIM = """([agent, points]) => void Object.defineProperties(navigator, {
    userAgent: { value: agent, configurable: true },
    maxTouchPoints: { value: points, configurable: true },
})"""


def test_board_only_on_a_phone(visitor):
    player = visitor(**PHONE).start()
    check_that_nothing_changes_the_deal_and_a_screen_reader_can_leave(player)
    player["restart"].click()
    check_that_it_outlasts_a_toddler(player)


def check_that_nothing_changes_the_deal_and_a_screen_reader_can_leave(player):
    player.press(0)
    player.button("Restart").click()
    player.button("Board only").click()
    expect(player.button("Undo")).to_be_hidden()
    assert player.give("drop", {"words.txt": b"a,b\nc,d\ne,f"})
    player.page.wait_for_function("() => document.fullscreenElement")
    player.page.evaluate(END_FULL_SCREEN)  # A swipe or Back does this.
    player.button("Hold to leave").tap()
    player.wait(3)
    expect(player.cards).to_have_count(12)
    player.button("Hold to leave").evaluate(SCREEN_READER)
    player.button("Undo").click()
    assert player.face_up() == [0]


def check_that_it_outlasts_a_toddler(player):
    player.press(0)
    player.button("Board only").click()
    player.page.wait_for_function("() => document.fullscreenElement")
    for x in range(20, 360, 64):
        for y in *range(10, 130, 40), *range(520, 640, 30):
            player.page.touchscreen.tap(x, y)
    player.wait(5)
    expect(player.button("Restart")).to_be_hidden()
    expect(player.page.get_by_role("radio")).to_have_count(0)
    expect(player.button("Pause").or_(player.button("Resume"))).to_be_visible()  # the same game

    player.button("Hold to leave").hover()
    player.page.mouse.down()
    player.wait(2.1)
    player.page.mouse.up()
    expect(player.button("Undo")).to_be_hidden()
    player.page.wait_for_function("() => !document.fullscreenElement")

    player.button("Restart").click()
    player.button("Board only").click()
    player.finish()
    player.button("Play again").click()
    expect(player.button("Restart")).to_be_hidden()
    player.page.keyboard.press("Escape")
    expect(player.button("Board only")).to_be_focused()


def test_board_only_on_a_tablet(visitor):
    player = visitor(**IPAD).start()
    check_that_an_ipad_fills_its_window_without_full_screen(player)
    check_that_the_board_is_in_the_middle_and_stays_there(player)


def check_that_an_ipad_fills_its_window_without_full_screen(player):
    player.page.evaluate(COUNT_REQUESTS)
    for apple, requests in (IPAD, 0), (IPAD_MINI, 0), (MAC, 1):
        player.page.evaluate(CLAIM, [apple["user_agent"], 5 * apple.get("has_touch", 0)])
        player.button("Board only").press("Enter")
        expect(player.button("Hold to leave")).to_be_visible()
        assert player.page.evaluate("() => requests") == requests
        player.page.keyboard.press("Escape")


def check_that_the_board_is_in_the_middle_and_stays_there(player):
    for address in "#players=2&board=expert&lang=ar", "#lang=de&start=up&counts=off&clock=off":
        player.go(address + "&screen=board")
        box = player["board"].bounding_box()
        assert abs(2 * box["x"] + box["width"] - IPAD["viewport"]["width"]) < 2
        assert box["height"] > 0.7 * IPAD["viewport"]["height"]
    assert player["hint"].evaluate("hint => parseFloat(getComputedStyle(hint).fontSize)") > 28
    player.finish_face_up()
    assert player["board"].bounding_box() == box
    for name in "result", "restart", "leave":
        expect(player[name]).to_be_in_viewport(ratio=1)


def test_a_bookmark_opens_on_it_from_the_first_paint(visitor, host):
    carer = visitor().open()
    carer.choose("Tiny (3×2)", "2 players")
    carer.button("Board only").click()
    carer.page.wait_for_function("() => document.fullscreenElement")
    carer.page.evaluate(END_FULL_SCREEN)  # Escape does this, and the bookmark button shows.
    expect(carer.button("Hold to leave")).to_be_visible()

    host.faults["game."] = "stalled"
    resident = visitor(viewport={"width": 740, "height": 340})
    resident.page.clock.install()
    resident.begin(carer.page.url.removeprefix(carer.url))
    before = [card.bounding_box() for card in resident.cards.all()]
    host.release.set()
    resident.ready().stop_time()
    assert [card.bounding_box() for card in resident.cards.all()] == before
    assert len(before) == 6
    expect(resident["player-2"]).to_be_visible()
    expect(resident.page.get_by_role("radio")).to_have_count(0)
    resident.finish()
    expect(resident.button("Play again")).to_be_in_viewport(ratio=1)
