"""axe-core's verdict on each state of the page."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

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
    player.option("Word pairs").fill("sun\nmoon\nstar")
    player.button("Use these pairs").click()
    player.press(0)
    player["words"].fill("sun, moon")
    player.button("Use these pairs").click()
    expect(player["notice"]).to_be_visible()
    player.page.get_by_text("How to play").click()
    audit(player)

    for players in "2 players", "1 player":
        player.choose(players)
        player.finish()
        audit(player)
