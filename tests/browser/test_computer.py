"""Playing against the computer, and the review of a solo game."""

import re

from playwright.sync_api import expect

from game.engine.session import THINKING


def hand_over(player):
    """Miss, and wait until the cards have turned back."""
    while "Turn" not in player["player-2"].text_content():
        player["restart"].click()
        player.move(0, 1)


def test_a_whole_game_against_the_computer(player):
    player.choose("Computer")
    player.option("Computer's memory").select_option(label="Perfect")
    expect(player["player-2"]).to_contain_text("Computer")
    hand_over(player)
    player.press(5)
    assert player.face_up() == []

    player.wait(THINKING)
    (flipped,) = player.face_up()
    assert player.heard() == f"Computer flips {player.labels()[flipped]}."
    assert player.focused().endswith("row 2, column 2")

    for _ in range(200):
        if player["result"].is_visible():
            break
        down = [p for p, name in enumerate(player.names()) if name == "face down"]
        if "Turn" in player["player-1"].text_content() and down:
            player.press(down[0])
        player.wait(1)
    outcome = r"((Computer|Player 1) wins|Draw), \d pairs to \d\."
    expect(player["result"]).to_have_text(re.compile(outcome))
    owners = {re.search("matched by (.*?),", label)[1] for label in player.labels()}
    assert owners <= {"Computer", "Player 1"}
    expect(player["review"]).to_be_hidden()


def test_a_new_game_stops_the_computer(player):
    for stop in player["restart"].click, lambda: player.choose("2 players"):
        player.choose("Computer")
        hand_over(player)
        player.wait(THINKING)
        assert len(player.face_up()) == 1
        stop()
        player.wait(10)
        assert player.face_up() == []
        expect(player["moves"]).to_have_text("0")


def test_the_review_tells_memory_from_luck(player):
    def figures():
        return [int(player["review"].get_attribute(f"data-{n}")) for n in ("par", "slips", "lucky")]

    link = player.link()
    names = player.look()

    player.page.goto(player.url + link)
    pairs = player.pairs_left(names)
    for pair in pairs:
        player.move(*pair)
    assert figures() == [6, 0, 6]
    expect(player["review"]).to_have_text(
        "Right on par: a perfect memory needs 6 moves too. You had no slips and 6 lucky matches."
    )

    player.reload().stop_time()
    (a, _), (b, _), *_ = pairs
    for pair in (a, b), (b, a), *pairs:
        player.move(*pair)
    assert figures() == [7, 1, 6]
