"""Playing in another language."""

import re

from playwright.sync_api import expect

# What a player can see or hear, less the game's name, the languages' names and the examples.
WORDS = """() => {
    const page = document.body.cloneNode(true);
    page.querySelectorAll("#language, noscript, script, mpy-config").forEach(e => e.remove());
    const named = [...page.querySelectorAll("[aria-label], [title], [placeholder]")];
    return `${page.textContent} ${named.map(e => [e.ariaLabel, e.title, e.placeholder])}`;
}"""
NAMES = {"WebAssembly", "memory", "match", "serve", "Tab", "Enter", "Space", "Home", "End", "dog"}
NAMES |= {"iPhone", "iPad", "iOS", "QR", "Shift"}


def test_the_browsers_language_is_used_and_can_be_changed_mid_game(visitor):
    player = visitor(locale="de-AT").start()
    expect(player.page.locator("html")).to_have_attribute("lang", "de")
    assert player.labels()[1] == "verdeckt, Zeile 1, Spalte 2"
    player.press(0)

    player.option("Sprache").select_option("en")
    assert player.face_up() == [0]
    assert player.labels()[1] == "face down, row 1, column 2"
    assert player.page.url == player.url + "#lang=en"
    expect(player.button("Restart")).to_be_visible()
    player.option("Language").select_option("de")
    assert player.page.url == player.url


def test_no_english_is_left_in_another_script(player):
    player.choose("2 players")
    player.finish()
    player.use_words("1\t2\t3\n4\t5\t6\n7\t8\t9")
    player.word_list().fill("1\t2\t3\n4\t5\t6\n7")
    for language, direction in ("ja", "ltr"), ("ar", "rtl"):
        player.to_board()
        player["language"].select_option(language, force=True)
        expect(player.page.locator("html")).to_have_attribute("lang", language)
        expect(player.page.locator("html")).to_have_attribute("dir", direction)
        for button in "edit-cards", "add-words", "share":
            if button == "share":
                player.to_board()
            player[button].click()
            assert set(re.findall("[A-Za-z]{2,}", player.page.evaluate(WORDS))) <= NAMES

    player.to_board()  # In Arabic, the arrows still go the way they point.
    player.cards.first.focus()
    left = player.page.locator(":focus").bounding_box()["x"]
    player.page.keyboard.press("ArrowRight")
    assert player.page.locator(":focus").bounding_box()["x"] > left
    assert re.findall(r"\d", player.focused()) == ["1", "2"]
    player.page.keyboard.press("ArrowLeft")
    expect(player.cards.first).to_be_focused()
