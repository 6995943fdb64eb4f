"""Playing against the computer, and the review of a solo game."""

import re

from playwright.sync_api import expect

from game.engine.session import THINKING_SECONDS
from tests.browser.devices import PHONE


def hand_over(player):
    """Miss, and wait until the cards have turned back."""
    while "Turn" not in player["player-2"].text_content():
        player["restart"].click()
        player.move(0, 1)


def test_the_computer_waits_behind_a_dialog_or_a_sheet_and_leaves_a_reader_where_they_are(visitor):
    player = visitor().start("#start=look&memory=perfect")
    player.choose("Computer")
    names = player.names()
    player.button("Start").click()
    for position in player.a_miss(names):
        player.press(position)
    player.word_list().fill("half a li")
    player.wait(60)
    assert player.face_up() == []
    player.page.set_viewport_size(PHONE["viewport"])
    player.option("Pace").focus()
    player.wait(60)
    assert player.face_up() == []
    player.page.set_viewport_size({"width": 1280, "height": 720})  # Options is beside the board.
    player.wait(60)
    expect(player["result"]).to_have_text("Computer wins, 6 pairs to 0.")
    expect(player.option("Pace")).to_be_focused()

    player.go("#pace=0.9")  # A new game stops the computer.
    for stop in player["restart"].click, lambda: player.choose("2 players"):
        player.choose("Computer")
        hand_over(player)
        player.wait(THINKING_SECONDS)
        assert len(player.face_up()) == 1
        stop()
        player.wait(10)
        assert player.face_up() == []
        expect(player["moves"]).to_have_text("0")


def test_a_game_alone_and_one_against_the_computer(player):
    check_that_the_review_tells_memory_from_luck(player)
    player.go("#pace=0.9")
    check_a_whole_game_against_the_computer(player)


def check_that_the_review_tells_memory_from_luck(player):
    def review_of():
        return [int(player["review"].get_attribute(f"data-{n}")) for n in ("par", "slips", "lucky")]

    link = player.link()
    names = player.look()

    player.page.goto(player.url + link)
    pairs = player.pairs_left(names)
    for pair in pairs:
        player.move(*pair)
    assert review_of() == [6, 0, 5]
    expect(player["review"]).to_have_text("Even a perfect memory could not have done better.")

    player.button("Play again").click()
    player.go(link)
    (a, _), (b, _), *_ = pairs
    for pair in (a, b), (b, a), *pairs:
        player.move(*pair)
    assert review_of() == [7, 1, 5]


def check_a_whole_game_against_the_computer(player):
    expect(player.option("Computer's memory")).to_be_hidden()
    player.choose("Expert (6×6)", "Computer")
    player.option("Computer's memory").select_option(label="Perfect")
    expect(player["player-2"]).to_contain_text("Computer")
    hand_over(player)
    player.press(5)
    assert player.face_up() == []

    player.wait(THINKING_SECONDS)
    (flipped,) = player.face_up()
    assert player.heard() == f"Computer flips {player.labels()[flipped]}."
    assert player.focused().endswith("row 1, column 6")

    player.wait(60)
    while not player["result"].is_visible():  # as someone with no memory at all
        for position in [p for p, name in enumerate(player.names()) if name == "face down"][:2]:
            player.press(position)
        player.wait(60)
    won = re.fullmatch(r"Computer wins, (\d+) pairs to \d\.", player["result"].text_content())
    assert sum("matched by Computer" in label for label in player.labels()) == 2 * int(won[1])
    expect(player["stage"]).to_have_attribute("data-over", "lost")  # so, no trophy
    expect(player["review"]).to_be_hidden()
