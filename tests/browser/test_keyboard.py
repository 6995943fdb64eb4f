from playwright.sync_api import expect


def walk_to(player, position):
    row, column = divmod(position, 4)
    for key in ["Home", *["ArrowDown"] * row, *["ArrowRight"] * column]:
        player.page.keyboard.press(key)


def tab_to_board(player):
    for _ in ("difficulty", "players", "board"):
        player.page.keyboard.press("Tab")


def test_a_whole_game_with_the_last_key_held(player):
    tab_to_board(player)
    for key in "Enter", "Space":
        play_holding(player, key)


def play_holding(player, key):
    keyboard = player.page.keyboard

    def press(position):
        walk_to(player, position)
        keyboard.press(key)

    player.press = press
    *others, (first, last) = player.pairs_left(player.look())
    for pair in others:
        player.move(*pair)
    press(first)
    walk_to(player, last)
    for _ in range(4):
        keyboard.down(key)
    keyboard.up(key)
    expect(player.button("Play again")).to_be_focused()
    assert player["result"].text_content() in player.heard()
    expect(player.button("Play again")).to_have_accessible_description("")  # It is said once.

    keyboard.press(key)
    expect(player["pairs"]).to_have_text("0 / 6")
    keyboard.press({"Enter": "Tab", "Space": "ArrowRight"}[key])
    assert player.focused() == "face down, row 1, column 1"


def test_moving_about(visitor):
    player = visitor(viewport={"width": 360, "height": 640}).start()
    keyboard = player.page.keyboard
    tab_to_board(player)
    for key, row, column in [
        ("ArrowLeft", 1, 1),
        ("ArrowUp", 1, 1),
        ("ArrowRight", 1, 2),
        ("ArrowDown", 2, 2),
        ("End", 3, 4),
        ("ArrowRight", 3, 4),
        ("ArrowDown", 3, 4),
        ("Home", 1, 1),
        ("ArrowDown", 2, 1),
        ("ArrowLeft", 2, 1),
        ("Space", 2, 1),
    ]:
        keyboard.press(key)
        assert player.focused().endswith(f"row {row}, column {column}")
    assert player.face_up() == [4]
    assert player.page.evaluate("() => [document.body.scrollHeight > innerHeight, scrollY]") == [
        True,
        0,
    ]

    keyboard.press("Tab")
    expect(player.button("Restart")).to_be_focused()
    keyboard.press("Shift+Tab")
    assert player.focused().endswith("row 2, column 1")
    keyboard.press("Shift+Tab")
    keyboard.press("Space")  # "1 player", which is already chosen
    assert player.face_up() == []
    keyboard.press("ArrowRight")
    expect(player["player-1"]).to_contain_text("Turn")

    def resume():
        player.press(0)
        for name in "Pause", "Resume":
            player.button(name).press("Enter")

    for stray in lambda: player.choose("2 players"), lambda: player.page.mouse.click(2, 2), resume:
        stray()
        keyboard.press("ArrowRight")
        expect(player["board"].locator(":focus")).to_have_count(1)
        expect(player.page.get_by_role("radio", name="2 players")).to_be_checked()
    assert player.face_up() == [0]
