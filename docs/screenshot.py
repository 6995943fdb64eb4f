"""Takes the README's picture: a two-player game under way, on a laptop and on a phone."""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from game.site.build import build
from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tests.browser.player import Player


def picture(browser: Browser, url: str, width: int, scheme: str, fragment: str) -> Image.Image:
    page = browser.new_page(viewport={"width": width, "height": 680}, color_scheme=scheme)
    player = Player(page, url).start(fragment)
    player.choose("Normal (4×4)", "2 players")
    names = player.learn_deal(pairs=7)
    for pair in player.pairs_left(names)[:2]:
        player.move(*pair)
    player.move(*player.a_miss(names))
    player.move(*player.pairs_left(names)[0])
    player.press(player.a_miss(names)[0])
    page.mouse.move(0, 0)
    return Image.open(io.BytesIO(page.screenshot(animations="disabled")))


if __name__ == "__main__":
    with Host(build()) as host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        both = Image.new("RGB", (1420, 680))
        both.paste(picture(browser, host.url, 1060, "light", ""))
        both.paste(picture(browser, host.url, 360, "dark", "#pictures=animals"), (1060, 0))
    both.save(Path(__file__).with_name("screenshot.png"), optimize=True)
