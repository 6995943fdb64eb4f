"""Options, and the address that keeps them."""

from playwright.sync_api import expect


def test_options_and_the_bookmarks_that_keep_them(player):
    check_that_pace_and_clock_do_not_deal_again(player)
    player.go("#pace=0.9").to_board()
    check_that_a_bookmark_gives_the_same_game_in_an_open_tab(player)


def check_that_pace_and_clock_do_not_deal_again(player):
    miss = player.a_miss(names := player.learn_deal(pairs=3))
    matched = player.face_up()

    player.option("Pace").select_option(label="2 seconds")
    for position in miss:
        player.press(position)
    player.wait(1.95)
    assert player.face_up() == sorted([*matched, *miss])
    player.wait(0.1)
    assert player.face_up() == matched

    player.option("Pace").select_option(label="Until next flip")
    for position in miss:
        player.press(position)
    player.wait(60)
    assert player.face_up() == sorted([*matched, *miss])
    first, second = next(pair for pair in player.pairs_left(names) if not set(pair) & set(miss))
    player.press(first)
    assert player.face_up() == sorted([*matched, first])
    player.press(second)

    player.option("Hide clock").check()
    expect(player["time"]).to_be_hidden()
    for pair in player.pairs_left(names):
        player.move(*pair)
    moves = player["moves"].text_content()
    expect(player["result"]).to_have_text(f"Well done! It took {moves} moves.")
    assert player.page.url == player.url + "#pace=flip&clock=off"


def check_that_a_bookmark_gives_the_same_game_in_an_open_tab(player):
    resident = "#clock=off&start=up&counts=off&screen=board"
    player.choose("Hard (6×4)", "2 players")
    player.press(0)
    player.go(resident)
    assert (len(player.face_up()), player["score"].inner_text()) == (12, "")
    expect(player["player-2"]).to_be_hidden()
    assert player.page.url == player.url + resident
    player.page.keyboard.press("Escape")
    player.button("Undo").click()
    assert (player.cards.count(), player.face_up()) == (24, [0])

    player.pick("Today's deal")
    player.go("#pace=2&board=normal")
    expect(player["date"]).to_be_hidden()


def test_controls_agree_with_the_game_after_reload_back_and_forward(visitor):
    player = visitor().open("#pace=2&pictures=animals")
    player.choose("Hard (6×4)", "2 players")
    player.option("Hide clock").check()
    player.reload()
    expect(player.page.get_by_role("radio", name="Hard")).to_be_checked()
    expect(player.page.get_by_role("radio", name="2 players")).to_be_checked()
    expect(player.cards).to_have_count(24)

    def shows(pace, clock_hidden, pictures):
        expect(player.option("Pace")).to_have_value(pace)
        expect(player.option("Hide clock")).to_be_checked(checked=clock_hidden)
        expect(player["time"]).to_be_visible(visible=not clock_hidden)
        expect(player["title"]).to_have_text(pictures)

    shows("2", True, "Animals")
    player.page.goto(player.url + "#pace=flip")
    shows("flip", False, "Memory Match")
    expect(player.cards).to_have_count(12)
    player.page.go_back()
    shows("2", True, "Animals")
    expect(player.cards).to_have_count(24)
    player.page.go_forward()
    shows("flip", False, "Memory Match")

    player.choose("Expert (6×6)")
    player.page.goto("data:text/html,Elsewhere")
    player.page.go_back()
    player.ready()
    shows("flip", False, "Memory Match")
    expect(player.page.get_by_role("radio", name="Expert")).to_be_checked()

    player.press(0)
    player.page.goto(player.url + "#pace=2&board=expert")  # Only an option differs.
    shows("2", False, "Memory Match")
    assert (player.cards.count(), player.face_up()) == (36, [0])
    player.option("Pace").select_option("0.9")
    assert player.page.url == player.url
    expect(player.reload().cards).to_have_count(12)


def test_share_says_how_to_keep_the_setup_and_an_icon_opens_it(player):
    def icon():
        manifest = session.send("Page.getAppManifest")
        problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert manifest["errors"] == []
        assert {problem["errorId"] for problem in problems} <= {"in-incognito"}
        return manifest["manifest"]["startUrl"].removeprefix(player.url), manifest["manifest"]["id"]

    session = player.page.context.new_cdp_session(player.page)
    player.choose("Hard (6×4)", "2 players")
    assert icon() == ("", player.url)
    expect(player.share()).to_contain_text("bookmark this page or add it to your home screen")
    address, identity = icon()
    assert address == player.page.url.removeprefix(player.url) == "#board=hard&players=2"
    assert identity != player.url
    player.go(player.link())
    assert icon() == (address, identity)

    player.use_words("a, b\nc, d\ne, f")
    expect(player.share()).to_contain_text("press “Copy link”, and then bookmark")
    assert "words" not in icon()[0]
    player.copy_link()
    assert "&words=" in icon()[0]


def test_an_unknown_value_the_credits_and_a_refused_address_spoil_nothing(visitor):
    player = visitor().open("#pace=<b>7&clock=off")
    expect(player["notice"]).to_contain_text("pace=%3Cb%3E7")
    expect(player.option("Pace")).to_have_value("0.9")
    expect(player["time"]).to_be_hidden()
    assert player.flip(0) != "face down"
    player.button("Close").click()
    expect(player["notice"]).to_be_hidden()

    player.page.get_by_text("How to play").click()
    with player.page.expect_popup() as credits:
        player.page.get_by_role("link", name="Credits and licences").click()
    expect(credits.value.locator("body")).to_contain_text("Noto Emoji")
    credits.value.close()  # The game would otherwise draw only one frame a second.
    assert player.face_up() == [0]

    player.page.evaluate("() => { history.replaceState = () => { throw new DOMException('No') } }")
    player.pick("Animals")
    player.option("Hide clock").uncheck()
    expect(player["time"]).to_be_visible()
    assert player.flip(0) != "face down"
