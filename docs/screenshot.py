"""Takes the manual's pictures: a two-player game on a laptop and a phone, and the card maker."""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from game.site.build import build
from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.player import Player

HEIGHT = 680


def sit_down(browser: Browser, url: str, width: int, scheme: str = "light") -> Player:
    return Player(
        browser.new_page(viewport={"width": width, "height": HEIGHT}, color_scheme=scheme), url
    )


def picture(player: Player) -> Image.Image:
    player.page.mouse.move(0, 0)
    return Image.open(io.BytesIO(player.page.screenshot(animations="disabled")))


def game(player: Player) -> Image.Image:
    player.choose("Normal (4×4)", "2 players")
    names = player.learn_deal(pairs=7)
    for pair in player.pairs_left(names)[:2]:
        player.move(*pair)
    player.move(*player.a_miss(names))
    player.move(*player.pairs_left(names)[0])
    player.press(player.a_miss(names)[0])
    return picture(player)


def maker(player: Player) -> Image.Image:
    player.act("Edit cards")
    player.page.get_by_label("Deck title").fill("Los animales")
    player.page.get_by_label("Names in").select_option("es")
    player.button("Pair pictures with words").click()
    return picture(player)


if __name__ == "__main__":
    docs = Path(__file__).parent
    with Host(build()) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        both = Image.new("RGB", (1420, HEIGHT))
        both.paste(game(sit_down(browser, host.url, 1060).start()))
        phone = sit_down(browser, host.url, 360, "dark").start("#pictures=animals")
        both.paste(game(phone), (1060, 0))
        both.save(docs / "screenshot.png", optimize=True)
        laptop = sit_down(browser, host.url, 1040).start("#pictures=animals")
        maker(laptop).save(docs / "maker.png", optimize=True)
