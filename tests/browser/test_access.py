"""axe-core's verdict on each state of the page."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.pictures import photos

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def audit(player):
    player.page.evaluate("() => document.getAnimations().forEach(animation => animation.finish())")
    results = Axe().run(player.page, options={"runOnly": TAGS, "resultTypes": ["violations"]})
    assert results.violations_count == 0, results.generate_report()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(visitor, host, errors, scheme):
    player = visitor(color_scheme=scheme, viewport={"width": 360, "height": 640})
    host.faults = {"library": "missing"}
    player.begin().await_state("failed")
    audit(player)
    errors.clear()

    host.faults = {".wasm": "stalled"}
    audit(player.begin())
    host.release.set()

    player.ready().choose("2 players")
    player.use_words("sun\nmoon\nstar")
    expect(player.cards).to_have_count(6)
    player.press(0)
    player.use_words("1,sun,moon\n2,a,b")
    expect(player["notice"]).to_be_visible()
    audit(player)
    for button in "Show QR code", "Edit cards":
        player.act(button)
        audit(player)
        if button == "Edit cards":
            player.page.get_by_label("Language of side 1").select_option("la")
            player.button("Find pictures").click()
            expect(player["found-pictures"]).to_contain_text("no names in Latin")
            audit(player)
            player.button("First picture").first.click()
            audit(player)
            player.page.keyboard.press("Escape")
        player.page.keyboard.press("Escape")
    player.page.keyboard.press("Escape")
    player.page.get_by_text("How to play").click()
    audit(player)
    player.page.keyboard.press("Escape")

    for button in "Pause", "Restart":  # and so "Resume", and then "Undo"
        player.button(button).click()
        audit(player)
    player.option("Number the cards").check()
    for start in "look", "up":
        player.option("Cards start").select_option(start)
        player.page.keyboard.press("Escape")
        player.press(0)
        audit(player)
    player.button("Board only").click()
    audit(player)
    player.page.keyboard.press("Escape")

    player.give("drop", photos(1, 2, 3))
    expect(player.button("Save")).to_be_visible()
    audit(player)
    player.open_chooser().get_by_role("button", name="Times tables").click()
    audit(player)
    player.page.keyboard.press("Escape")
    player.act("Edit cards")
    player.button("Crop").first.click()
    expect(player.button("Done")).to_be_visible()
    audit(player)
    player.page.keyboard.press("Escape")
    for button in "Add pair", "Add pair", "Undo":
        player.page.get_by_role("dialog").get_by_role("button", name=button).click()
    audit(player)
    player.page.keyboard.press("Escape")
    player.page.keyboard.press("Escape")
    player.page.goto(player.url + "#from=photos")
    expect(player.button("Open deck")).to_be_visible()
    audit(player)
    player.page.goto(player.url + "#day=2025-01-01&beat=9")
    expect(player.button("Today's deal")).to_be_visible()
    audit(player)

    player.page.goto(player.url + "#pictures=things")
    expect(player.cards).to_have_count(12)
    for players in "2 players", "1 player":
        player.choose(players)
        player.finish()
        audit(player)
