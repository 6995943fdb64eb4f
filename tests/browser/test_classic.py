"""The classic game, played to its end in each way that people play it."""

import re
from collections import Counter

from playwright.sync_api import expect

TWELVE = "apple banana grapes strawberry watermelon lemon star moon sun fish cat key"
SIX = "cherries pineapple corn carrot broccoli mushroom"


def score_line(player):
    return [player[name].text_content() for name in ("moves", "time", "pairs")]


def seats(player):
    return [" ".join(player[f"player-{n}"].text_content().split()) for n in (1, 2)]


def test_whole_games_by_mouse(player):
    check_a_game_for_one(player)
    check_two_players_to_a_win_and_to_a_draw(player)
    player.choose("1 player")
    check_each_board_and_its_pictures(player)


def check_a_game_for_one(player):
    expect(player.page.get_by_role("radio", name="Easy (4×3)")).to_be_checked()
    expect(player["player-1"]).to_be_hidden()
    assert player.labels()[1] == "face down, row 1, column 2"
    assert player.cards.all_inner_texts() == ["?"] * 12
    player.wait(5)
    assert score_line(player) == ["0", "0:00", "0 / 6"]

    player.press(0)
    player.wait(3665.5)
    assert score_line(player) == ["0", "61:05", "0 / 6"]
    player.button("Restart").click()
    assert score_line(player) == ["0", "0:00", "0 / 6"]

    names = player.finish()
    assert set(names) < set(TWELVE.split())
    assert player.labels()[1] == f"{names[1]}, matched, row 1, column 2"
    assert player["board"].locator(".mark").all_inner_texts() == ["✓"] * 12
    moves, time, pairs = score_line(player)
    assert pairs == "6 / 6"
    expect(player["result"]).to_have_text(f"Well done! {moves} moves in {time}.")
    player.wait(5)
    expect(player["time"]).to_have_text(time)

    player.button("Play again").click()
    expect(player["result"]).to_be_hidden()
    expect(player.button("Restart")).to_be_visible()
    assert (player.face_up(), score_line(player)) == ([], ["0", "0:00", "0 / 6"])


def check_two_players_to_a_win_and_to_a_draw(player):
    player.choose("2 players")
    assert seats(player) == ["Player 1 0 Turn", "Player 2 0"]
    for wanted, result in ((2, 4), "Player 2 wins, 4 pairs to 2."), ((3, 3), "Draw, 3 pairs to 3."):
        names = player.learn_deal(pairs=6)  # six misses, so Player 1 is to move
        for first, second in player.pairs_left(names)[: wanted[0]]:
            player.move(first, second)
        assert "matched by Player 1" in player.labels()[first]
        for position in player.a_miss(names):
            player.press(position)
        assert seats(player) == [f"Player 1 {wanted[0]}", "Player 2 0 Turn"]  # before they turn
        assert player.heard().endswith("No match. Player 2's turn.")
        player.wait(1)
        for pair in player.pairs_left(names):
            player.move(*pair)
        marks = Counter(player["board"].locator(".mark").all_inner_texts())
        assert marks == {"1": 2 * wanted[0], "2": 2 * wanted[1]}
        expect(player["result"]).to_have_text(result)
        assert player.heard().endswith(result)
        expect(player["review"]).to_be_hidden()
        player.button("Play again").click()
        assert seats(player) == ["Player 1 0 Turn", "Player 2 0"]


def check_each_board_and_its_pictures(player):
    player.option("Cards start").select_option("up")
    for name, columns, rows in ("Tiny", 3, 2), ("Normal", 4, 4), ("Hard", 6, 4), ("Expert", 6, 6):
        player.choose(f"{name} ({columns}×{rows})")
        expect(player.page.get_by_role("grid").get_by_role("row")).to_have_count(rows)
        assert player.labels()[-1].endswith(f", row {rows}, column {columns}")
        counts = Counter(player.names())
        assert list(counts.values()) == [2] * (columns * rows // 2)
        assert counts.keys() <= set((f"{TWELVE} {SIX}" if name == "Expert" else TWELVE).split())
    for title, example in ("Animals", "giraffe"), ("Things", "rocket"):
        player.pick(title)
        assert (len({*player.names()}), example in player.names()) == (18, True)

    player.option("Cards start").select_option("down")
    for again in "Expert (6×6)", "1 player":
        player.press(0)
        player.choose(again)
        assert player.face_up() == []


def test_a_whole_game_by_touch_leaves_nothing_stored_and_nothing_ticking(visitor):
    player = visitor(has_touch=True, is_mobile=True, viewport={"width": 360, "height": 640}).start()
    player.press = lambda position: player.cards.nth(position).tap()
    player.finish()
    player.wait(5)
    player.page.evaluate("""() => {
        const real = setTimeout;
        window.timers = 0;
        window.setTimeout = (...details) => (timers++, real(...details));
    }""")
    player["restart"].click()
    player.wait(60)
    assert player.page.evaluate("() => timers") == 0
    player.press(0)
    player.wait(3)
    assert player.page.evaluate("() => timers") > 0

    stored = """async () => [
        document.cookie, localStorage.length, sessionStorage.length, await indexedDB.databases(),
        history.state,
    ]"""
    assert player.page.evaluate(stored) == ["", 0, 0, [], None]
    assert player.page.url == player.url
    assert player.reload().face_up() == []


def test_what_the_page_hides_says_and_locks(player, host):
    assert player.heard() == ""
    check_that_no_hidden_card_is_in_the_page(player, host)
    player["restart"].click()
    check_announcements(player)
    check_the_lock(player)


def check_that_no_hidden_card_is_in_the_page(player, host):
    def face_down_markup():
        expect(player["board"].locator("[data-state=closing]")).to_have_count(0)
        cells = player.cards.evaluate_all("cells => cells.map(cell => cell.outerHTML)")
        down = [cell for cell in cells if "face down" in cell]
        return {re.sub(r'row \d, column \d| tabindex="[^"]*"', "", cell) for cell in down}

    before, requests = face_down_markup(), len(host.requests)
    assert len(before) == 1
    assert not re.search(TWELVE.replace(" ", "|"), player["board"].inner_html())
    names = player.learn_deal()
    assert face_down_markup() == before
    assert [name for name, _ in host.requests[requests:] if "icon" not in name] == []

    for position in player.a_miss(names):
        player.press(position)
    picture = player.cards.nth(position).locator("img")
    assert picture.evaluate("image => image.complete && image.naturalWidth > 0")
    player.page.evaluate("""() => addEventListener("animationstart",
        event => event.target.getAnimations().forEach(animation => animation.pause()))""")
    player.wait(1)
    expect(player.cards.nth(position)).to_have_attribute("aria-label", re.compile("^face down"))
    expect(picture).to_have_count(1)  # until it has turned
    player.page.evaluate("() => document.getAnimations().forEach(a => a.finish())")
    assert face_down_markup() == before


def check_announcements(player):
    expect(player["announcer"]).to_have_attribute("aria-live", "polite")
    names = player.learn_deal(pairs=3)
    first, second = player.a_miss(names)
    player.press(first)
    assert player.heard() == f"{names[first]}."
    player.press(second)
    assert player.heard() == f"{names[second]}. No match."
    player.wait(1)
    assert player.heard().endswith("Turned back.")
    for first, second in player.pairs_left(names):
        player.move(first, second)
        assert player.heard().startswith(f"{names[second]}. Match!")
    assert player.heard().endswith(" ".join(player["ending"].locator("p").all_text_contents()))

    player["restart"].click()
    once = player["announcer"].text_content()
    player["restart"].click()
    assert player.heard() == once == "New game: 4 by 3 cards."
    assert player["announcer"].text_content() != once  # or it might stay silent


def check_the_lock(player):
    names = player.learn_deal()
    matched, miss = player.face_up(), player.a_miss(names)
    moves = int(player["moves"].text_content())
    player.cards.nth(miss[0]).dblclick()
    expect(player["moves"]).to_have_text(str(moves))
    player.press(miss[1])
    for position in range(12):
        player.press(position)
    player.wait(0.89)
    assert player.face_up() == sorted([*matched, *miss])
    player.wait(0.02)
    assert player.face_up() == matched
    expect(player["moves"]).to_have_text(str(moves + 1))

    for position in miss:
        player.press(position)
    player.wait(0.5)
    player.button("Restart").click()
    player.press(0)
    player.wait(3)
    assert player.face_up() == [0]

    player.button("Restart").click()
    miss = player.a_miss(names := player.learn_deal(pairs=3))
    third = player.pairs_left(names)[2][0]
    matched = player.face_up()
    player.page.clock.resume()  # It runs on real time too.
    # Timed inside the page. A busy machine can only lengthen it, so there is no upper bound.
    seconds = player.cards.evaluate_all(
        """async (cards, [first, second, third]) => {
            cards[first].click();
            const start = performance.now();
            cards[second].click();
            while (!cards[first].ariaLabel.startsWith("face down")) {
                cards[third].click();
                await new Promise(resolve => setTimeout(resolve, 5));
            }
            return (performance.now() - start) / 1000;
        }""",
        [*miss, third],
    )
    assert seconds >= 0.89
    assert player.face_up() == matched
