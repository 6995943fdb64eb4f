"""Today's deal, day after day."""

from playwright.sync_api import expect

from game.engine.dealing import daily
from game.text.play import name

CLIPBOARD = ["clipboard-read", "clipboard-write"]
SHARE_SHEET = "navigator.share = async data => { window.shared = `${data.text}\\n${data.url}` }"
COME_BACK = "() => document.dispatchEvent(new Event('visibilitychange'))"


def names_on(day):
    dealt = daily(day)
    return [name(dealt.deck.pairs[face][0], dealt.deck) for face in dealt.faces]


def test_it_follows_the_local_date_in_a_bookmark_and_in_a_tab_left_open(visitor):
    player = visitor(timezone_id="Pacific/Auckland").start("#pictures=things")
    player.page.clock.set_system_time("2026-12-31T20:00:00Z")  # It is New Year's morning there.
    player.choose("2 players")
    player.pick("Today's deal")
    expect(player["day"]).to_have_text("The deal of January 1, 2027")
    assert player.page.url == player.url + "#day=today"

    player.page.clock.set_system_time("2027-01-01T20:00:00Z")
    player.page.evaluate(COME_BACK)
    expect(player["day"]).to_have_text("The deal of January 2, 2027")
    expect(player["offer-today"]).to_be_hidden()
    assert player.flip(0) == names_on("2027-01-02")[0]

    player.page.clock.set_system_time("2027-01-02T20:00:00Z")
    player.page.evaluate(COME_BACK)
    assert player.face_up() == [0]
    player.button("Today's deal").click()
    assert player.look() == names_on("2027-01-03")

    player.go("#day=2025-02-28")
    assert player.page.url == player.url + "#day=2025-02-28"
    player.button("Today's deal").click()
    expect(player.button("Today's deal")).to_be_hidden()
    assert player.page.url == player.url + "#day=today"
    player.page.goto(player.url + "#day=2025-02-29")
    expect(player["notice"]).to_contain_text("no such date as 2025-02-29")


def test_a_result_is_shared_whole_in_either_way_and_the_friend_can_answer(visitor):
    def check(player, message):
        title, result, squares, url = message.split("\n")
        moves = player["moves"].text_content()
        assert (title, result) == ("Memory Match 2027-01-01", player["verdict"].text_content())
        assert (len(squares), squares.count("🟩")) == (int(moves), 8)
        assert url == f"{player.url}#day=2027-01-01&beat={moves}"
        return url.removeprefix(player.url), moves

    sender = visitor(permissions=CLIPBOARD).start("#lang=en")
    sender.page.clock.set_system_time("2027-01-01T12:00:00")
    sender.pick("Today's deal")
    names = sender.finish()
    for button in "Copy result", "Challenge a friend":
        sender.option("Hide clock").click()  # This clears the status line.
        sender.button(button).click()
        expect(sender["challenge-status"]).to_have_text("Result copied.")
        link, moves = check(sender, sender.page.evaluate("navigator.clipboard.readText()"))

    friend = visitor()
    friend.page.add_init_script(SHARE_SHEET)
    friend.start(link)
    assert friend.page.url == friend.url + link
    expect(friend["hint"]).to_contain_text(f"every pair in {moves} moves")
    for pair in friend.pairs_left(names):
        friend.move(*pair)
    expect(friend["result"]).to_contain_text(f"You beat your friend's score of {moves}")
    friend.button("Challenge a friend").click()
    assert check(friend, friend.page.evaluate("() => shared"))[1] == "8"

    first = sender.page.evaluate("navigator.clipboard.readText()")
    sender.go("#day=2027-01-01&beat=9")
    expect(sender["hint"]).to_contain_text(f"Only your first try counts: {moves} moves")
    for pair in sender.pairs_left(names):
        sender.move(*pair)
    expect(sender["result"]).to_contain_text(f"took {moves} moves. Your friend's score of 9 still")
    sender.button("Copy result").click()
    expect(sender["challenge-status"]).to_have_text("Result copied.")
    assert sender.page.evaluate("navigator.clipboard.readText()") == first


def test_a_setting_keeps_the_deal_and_a_result_comes_back(visitor):
    player, names = visitor().start("#day=2026-12-29&beat=13"), names_on("2026-12-29")
    for pair in player.pairs_left(names):
        player.move(*pair)
    for drop in player.button("Play again").click, lambda: player.go("#day=2026-12-29&beat=9"):
        player.wait(60)
        drop()
        expect(player.button("Undo")).to_contain_text("Back to last game")
        player.button("Undo").click()
        expect(player["result"]).to_contain_text("You beat your friend's score of 13")
        assert "8 moves" in player.heard()

    player.reload().stop_time().option("Cards start").select_option("up")
    assert player.names() == names
    player.option("Cards start").select_option("down")
    expect(player["to-beat"]).to_have_text("13")
    expect(player["hint"]).to_contain_text("won't be compared")
    for pair in player.pairs_left(names):
        player.move(*pair)
    expect(player["result"]).to_have_text("Well done! 8 moves in 0:00.")
    assert player.link() == "#day=2026-12-29"


def test_a_stray_choice_while_the_game_loads_does_not_lose_the_deal(visitor, host):
    host.faults["game."] = "stalled"
    player = visitor().begin("#day=2026-12-25&beat=14")
    player.choose("1 player")
    host.release.set()
    player.ready().button("Undo").click()
    expect(player["to-beat"]).to_have_text("14")
    assert player.flip(0) == names_on("2026-12-25")[0]
