"""Takes the manual's pictures: the chooser on a laptop, a lesson on a phone, and the card maker."""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, expect, sync_playwright

from game.cards.naming import Aids
from game.site import cldr
from game.site.build import build
from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.player import Player

HEIGHT = 680


def sit_down(
    browser: Browser, url: str, width: int, scheme: str = "light", height: int = HEIGHT
) -> Player:
    return Player(
        browser.new_page(viewport={"width": width, "height": height}, color_scheme=scheme), url
    )


def picture(player: Player) -> Image.Image:
    player.page.mouse.move(0, 0)
    player.page.wait_for_timeout(500)  # Glimpses are drawn as they come into view.
    return Image.open(io.BytesIO(player.page.screenshot(animations="disabled")))


def chooser(player: Player) -> Image.Image:
    player.open_chooser().get_by_label("Pair each picture with").select_option("fr")
    expect(player.button("Colours")).to_contain_text("jaune")
    return picture(player)


def lesson(player: Player) -> Image.Image:
    player.pick("Farm", words_in="es")
    named, spanish = cldr.in_language("en"), cldr.in_language("es")
    english = {word.text(Aids()): named[emoji].name for emoji, word in spanish.items()}
    seen = []
    while len(player.pairs_left(seen)) < 5:
        player["restart"].click()
        seen = [english.get(name, name) for name in player.look()]
    for pair in player.pairs_left(seen)[:2]:
        player.move(*pair)
    for position in player.a_miss(seen):
        player.press(position)
    return picture(player)


def maker(player: Player) -> Image.Image:
    player.word_list().fill("la robe\nles chaussettes\nla jupe\nle manteau\nles gants\nl'écharpe")
    player.button("Add pictures").click()
    expect(player["maker-pairs"].locator("img")).to_have_count(5)
    player.page.get_by_label("Deck title").fill("Les vêtements")
    return picture(player)


if __name__ == "__main__":
    docs = Path(__file__).parent
    with Host(build()) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        both = Image.new("RGB", (1420, HEIGHT))
        both.paste(chooser(sit_down(browser, host.url, 1060).start()))
        both.paste(lesson(sit_down(browser, host.url, 360, "dark").start()), (1060, 0))
        both.save(docs / "screenshot.png", optimize=True)
        laptop = sit_down(browser, host.url, 1040, height=790).start()
        maker(laptop).save(docs / "maker.png", optimize=True)
