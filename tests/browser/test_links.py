"""Handing a deal to someone else."""

from playwright.sync_api import expect

REFUSE = "Clipboard.prototype.writeText = async () => { throw new DOMException('No') }"
SELECTION = "field => field.value.slice(field.selectionStart, field.selectionEnd)"


def test_a_link_gives_a_friend_the_same_game(visitor):
    sender = visitor(permissions=["clipboard-read", "clipboard-write"]).start("#clock=off")
    sender.choose("Normal (4×4)", "2 players")
    names = sender.finish()
    sender.button("Challenge a friend").click()
    expect(sender["challenge-status"]).to_have_text("Link copied.")
    link = sender.page.evaluate("() => navigator.clipboard.readText()").removeprefix(sender.url)
    assert link == sender.link()
    assert len(link) < 120

    friend = visitor().start(link)
    expect(friend.page.get_by_role("radio", name="Normal")).to_be_checked()
    expect(friend["player-2"]).to_be_visible()
    expect(friend["time"]).to_be_hidden()
    assert friend.look() == names

    friend.button("Restart").click()
    assert friend.page.url == friend.url + "#clock=off&board=normal&players=2"
    assert friend.look() != names
    friend.page.goto(friend.url + link)  # into the open tab
    expect(friend["moves"]).to_have_text("0")
    assert friend.look() == names


def test_a_challenge_by_the_share_sheet(visitor):
    player = visitor()
    player.page.add_init_script("navigator.share = async data => { window.shared = data.url }")
    player.start()
    check_that_it_carries_the_score(player)
    check_that_it_leaves_out_personal_options(player)


def check_that_it_carries_the_score(sender):
    names = sender.finish()
    moves = sender["moves"].text_content()
    sender.button("Challenge a friend").click()

    friend = sender.go(sender.page.evaluate("() => shared").removeprefix(sender.url))
    friend.option("Hide clock").check()
    friend.reload().stop_time()
    expect(friend["to-beat"]).to_have_text(moves)
    expect(friend["hint"]).to_contain_text(f"A friend found every pair in {moves} moves.")
    for pair in friend.pairs_left(names):
        friend.move(*pair)
    verdict = "equalled" if moves == "6" else "beat"
    expect(friend["result"]).to_contain_text(f"You {verdict} your friend's score of {moves}")
    friend.button("Play again").click()
    expect(friend["to-beat"]).to_be_hidden()


def check_that_it_leaves_out_personal_options(sender):
    sender.go("#pace=2&start=up&counts=off&sound=on&speech=on&lang=de").finish_face_up()
    sender["challenge"].click()
    assert sender.page.evaluate("() => shared").startswith(
        f"{sender.url}#link=4&pace=2&start=up&deal="
    )


def test_bad_links_and_no_clipboard(visitor):
    player = visitor().start("#clock=off")
    check_that_no_link_costs_the_game_or_the_options(player)
    player.stop_time().go("#board=tiny")
    check_that_without_a_clipboard_the_link_is_shown_selected(player)


def check_that_no_link_costs_the_game_or_the_options(player):
    link = player.link()
    player.go("#pace=2&lang=de")
    player.press(0)
    player.page.goto(player.url + link)
    player.button("Restart").click()
    player.button("Undo").click()
    assert player.page.url == player.url + link
    player.button("Undo").click()
    assert player.page.url == player.url + "#pace=2&lang=de"
    expect(player["time"]).to_be_visible()
    expect(player.cards.first).to_have_attribute("data-state", "up")

    player.go(link).press(0)  # A bad link names its fault, and spares the game.
    for bad, cause in [
        (link[:-3], "cut short or damaged"),
        (link + "a" * 300, "too long"),
        (link.replace("deal=a", "deal=b"), "cut short or damaged"),
        (link.replace("link=4", "link=5"), "newer version"),
    ]:
        player.page.goto(player.url + bad)
        expect(player["notice"]).to_contain_text(cause)
        assert player.face_up() == [0]

    player.reload()
    expect(player["notice"]).to_contain_text("newer version")
    assert player.flip(3) != "face down"


def check_that_without_a_clipboard_the_link_is_shown_selected(player):
    player.finish()
    for refusal in REFUSE, "delete Navigator.prototype.clipboard":
        player.page.evaluate(f"() => {{ {refusal} }}")
        for where, button in (player.page, "Challenge a friend"), (player["sharing"], "Copy link"):
            where.get_by_role("button", name=button).press("Enter")
            expect(player["link"]).to_be_focused()
            assert f"&beat={player['moves'].text_content()}&" in player["link"].evaluate(SELECTION)
            expect(player["sharing"].locator("[aria-live]")).to_contain_text("link is selected")
        player.to_board()
